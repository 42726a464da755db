"use strict";(()=>{var g=class{#t;constructor(t){this.#t=t,this.map=t.map}entry(t){return this.#t.notebooks.find(({name:e})=>e===t.split("/").at(-1))}recognise({path:t,model:e}){let n=this.entry(t);return n&&[...e.cells].some(i=>f(i,n))?n:void 0}neighbours({name:t}){let{lessons:e}=this.#t,n=e.indexOf(t),i=s=>n<0?void 0:this.entry(e[n+s]??"");return{previous:i(-1),next:i(1)}}isStart({name:t}){return t===this.#t.lessons[0]}};function f(o,t){return o.type==="code"&&t.cells.includes(o.sharedModel.getSource())}function l(o){return o.slice(0,o.lastIndexOf("/")+1)}var J=["stream","display_data","execute_result","error"],$=`import os, sys
sys.path.sort(key=lambda entry: os.path.abspath(entry) == os.getcwd())
from vint.launcher.page import answer`,d=class extends Error{};function O(o,t,e,n){let i=o.sessionContext,s=i.initialize.bind(i);i.initialize=async()=>!1;async function a(){await n.sessions.refreshRunning();let c=[...n.sessions.running()].find(({path:u})=>t.laboratory?u===o.path:l(u)===l(o.path)&&e.entry(u)?.laboratory===!1);if(c?.kernel)return{id:c.kernel.id};let p=n.kernelspecs.specs;return{name:p&&!("python3"in p.kernelspecs)?p.default:"python3"}}async function r(){if(i.session?.kernel)return;let c=await a();if(!s)return void await i.changeKernel(c);let p={shouldStart:!0,autoStartDefault:!0,shutdownOnDispose:!1};i.kernelPreference={...i.kernelPreference,...p,...c};let u=s;s=void 0,await u()}return async()=>{await(navigator.locks?.request("vint-kernel",r)??r())}}async function x(o,t,{history:e}){let n=[],i=o.requestExecute({code:t,store_history:e,stop_on_error:!1});i.onIOPub=({header:a,content:r})=>{J.includes(a.msg_type)&&n.push({...r,output_type:a.msg_type})};let{content:s}=await i.done;return{outputs:n,count:s.execution_count,failed:s.status!=="ok"}}async function v(o,t,...e){let n=JSON.stringify(JSON.stringify([t,...e])),i=`exec(${JSON.stringify(`${$}
answer(${n})`)}, {})`,{outputs:s,failed:a}=await x(o,i,{history:!1});if(a)throw new d(s.at(-1)?.evalue);return{value:(s.pop()?.data?.["application/json"]).value,outputs:s}}var K={previous:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",map:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",code:"M8 7l-5 5 5 5M16 7l5 5-5 5"},m=class{node=h("nav","vint-nav");notice=h("p","vint-nav-notice");#t=h("span","vint-nav-title");#e=document.createElement("a");#i=h("span","vint-nav-learner");#o=h("button","vint-nav-code");#n;constructor(t,e,n){let{previous:i,next:s}=t.neighbours(e);this.#n=e.title,this.#e.className="vint-nav-continue",this.#i.translate=!1,this.#o.addEventListener("click",n),this.notice.setAttribute("role","status"),this.node.setAttribute("aria-label","Course"),this.node.append(i?k("previous","Previous",i.name,i.title):"",k("map","Map",t.map,"Course map"),this.#t,this.#e,this.#i,this.#o,s?k("next","Next",s.name,s.title):""),this.showStatus({learner:""})}showStatus({learner:t,onward:e}){this.#i.textContent=t,this.#t.textContent=e?.progress??this.#n,this.#e.hidden=!e,e&&(this.#e.href=`./${e.link}`,this.#e.textContent=`Continue: ${e.title}`)}showCode(t){E(this.#o,"code",t?"Hide the code":"Show the code")}};function h(o,t,e=""){return Object.assign(document.createElement(o),{className:t,textContent:e})}function k(o,t,e,n){let i=Object.assign(h("a",`vint-nav-${o}`),{href:`./${e}`,title:n});return E(i,o,t),i}function E(o,t,e){o.innerHTML=`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${K[t]}"/></svg>`,o.append(h("span","vint-nav-label",e))}var S="Python stopped, and is starting again. Your progress is saved.",T="Python has stopped. Touch this page to start it again.",R="The course's server is not answering. Your progress is saved. Start the course again as you did before, with \u201Cvint\u201D or \u201Cmake lab\u201D, and go on in the page that opens.",N="The course's server is not answering. Check your connection, then open the link that you started from, in this same browser. Your progress will be there.",M=o=>`Python could not run this lesson (${o}). Check that Vint is installed, then reload the page.`,L=o=>`There is no ${o} in this folder. Run \u201Cvint --copy-only\u201D to get it back.`;var U=["wheel","touchstart","pointerdown","keydown"],w=class{#t;#e;constructor(t,e){this.#e=t.content;let n=new ResizeObserver(()=>this.#t?.());n.observe(t.content.viewportNode),n.observe(t.content.outerNode),e.addEventListener("abort",()=>n.disconnect());let i=()=>{this.#t=void 0};for(let s of U)window.addEventListener(s,i,{capture:!0,passive:!0,signal:e})}holdHeading(t){let{node:e,outerNode:n}=this.#e;this.#i(()=>{let i=[...e.querySelectorAll(".jp-MarkdownCell :is(h1, h2, h3, h4)")].find(s=>(s.id||s.getAttribute("data-jupyter-id"))===t);i?n.scrollTop+=this.#o(i)-12:n.scrollTop=0})}holdFirstTable(){let{node:t,outerNode:e}=this.#e;this.#i(()=>{let n=t.querySelector(".jp-CodeCell .jp-Cell-outputArea");n&&(e.scrollTop+=this.#o(n)+n.clientHeight-e.clientHeight)})}#i(t){this.#t=t,t()}#o(t){let e=this.#e.outerNode.getBoundingClientRect();return t.getBoundingClientRect().top-e.top}};var q="application/vnd.jupyter.widget-view+json",V=3e3,Y=1e3,y=class{state="asleep";#t=0;#e=!0;#i=!1;#o=0;#n=[];#s=new AbortController;#a;constructor(t,e,n,i){this.connect=i,this.#a=t,this.panel=e,this.entry=n;let{signal:s}=this.#s;this.place=new w(e,s),this.bar=new m(t.course,n,()=>t.toggleCode()),e.node.append(this.bar.notice),e.node.classList.add("vint-lesson",n.laboratory?"vint-laboratory":"vint-tables");let a=e.content.notebookConfig;a.windowingMode==="full"&&(e.content.notebookConfig={...a,windowingMode:"none"}),e.disposed.connect(()=>this.#s.abort()),s.addEventListener("abort",()=>this.#t++),window.addEventListener("pagehide",()=>this.#u(),{signal:s}),window.addEventListener("pageshow",r=>r.persisted&&this.#d(),{signal:s}),this.#w(),this.#m(s),this.#l("asleep"),this.#y()}get#r(){return this.panel.context.sessionContext.session?.kernel??void 0}get#c(){return this.panel.content.widgets.filter(t=>f(t.model,this.entry))}wake(){this.state==="asleep"&&(this.#l("loading"),this.#d())}async save(){this.panel.context.model.dirty&&await this.panel.context.save()}close(){this.#u(),this.panel.dispose()}lost(){!this.panel.isDisposed&&["loading","live"].includes(this.state)&&this.#b()}say(t){this.bar.notice.textContent!==t&&(this.bar.notice.textContent=t)}async#d(){let t=++this.#t,e=()=>t!==this.#t;try{await this.#a.connect(this);let n=this.#r;if(e())return;if(!n)throw new Error("The kernel has gone already.");await n.info,this.#y();let i=(await v(n,"history")).value;if(e()||(this.entry.laboratory?await this.#v(n,i,e):await this.#h(n,e),e()))return;for(let s of this.#c)s.node.classList.remove("vint-waiting");this.#l("live"),this.#f()}catch(n){if(e())return;n instanceof d?this.#l("stopped",M(n.message)):this.#b()}}async#h(t,e){let n=this.#c;for(;n.length&&!e();){let{top:i}=this.panel.content.outerNode.getBoundingClientRect(),s=n.findIndex(a=>a.node.getBoundingClientRect().bottom>i);await this.#p(t,n.splice(s,1)[0])}}async#v(t,e,n){let i=e.every(s=>this.entry.cells.includes(s));for(let s of this.entry.cells){if(n())return;let a=this.#c.find(r=>r.model.sharedModel.getSource()===s);if(!a)i=!1;else if(e.includes(s)){let{outputs:r}=await v(t,"show_again",s);r.length&&this.#g(a,r)}else i&&await this.#p(t,a)}}async#p(t,e){if(e.isDisposed||!f(e.model,this.entry))return;let n=e.model.sharedModel.getSource(),{outputs:i,count:s}=await x(t,n,{history:!0});e.isDisposed||(this.#g(e,i),e.model.executionCount=s)}#g({model:t,node:e},n){this.#n.push(...A(t.outputs.toJSON())),e.style.minHeight=`${e.offsetHeight}px`,t.trusted=!0,t.outputs.fromJSON(n),e.classList.remove("vint-waiting");let i=new ResizeObserver(s=>{n.length&&s[0].contentRect.height<20||(e.style.minHeight="",i.disconnect())});i.observe(e.querySelector(".jp-Cell-outputArea")??e)}#u(){let t=this.#r;if(this.entry.laboratory||this.state==="asleep"||!t)return;let e=this.#c.flatMap(n=>A(n.model.outputs.toJSON()));v(t,"close_widgets",[...this.#n.splice(0),...e]).catch(()=>{})}async#f(){let t=this.#r;if(!(this.state!=="live"||this.#i||!t)){this.#i=!0;try{let{value:e}=await v(t,"status",this.#a.course.isStart(this.entry));this.bar.showStatus(e)}catch(e){e instanceof d&&console.error(e)}finally{this.#i=!1}}}#w(){let{context:t,content:e}=this.panel,n=()=>JSON.stringify([...t.model.cells].map(r=>[r.type,r.sharedModel.getSource()]).filter(([,r])=>r)),i=n(),s=i,a=()=>{if(!this.panel.isDisposed){for(let{model:r,node:c}of e.widgets)c.classList.toggle("vint-ours",f(r,this.entry));t.model.dirty&&n()===i&&(t.model.dirty=!1)}};t.saveState.connect((r,c)=>{c==="started"&&(s=n()),c==="completed"&&(i=s)});for(let r of[t.model.contentChanged,t.model.stateChanged])r.connect(()=>queueMicrotask(a));a()}#m(t){let e=this.panel.context.sessionContext;e.kernelChanged.connect((i,{newValue:s})=>{s&&("commsOverSubshells"in s&&(s.commsOverSubshells="disabled"),this.state==="live"&&this.lost())}),e.sessionChanged.connect(()=>e.session||this.lost()),e.connectionStatusChanged.connect((i,s)=>{(s==="disconnected"||s==="connecting"&&this.state==="live")&&this.lost()}),e.statusChanged.connect((i,s)=>{s==="terminating"&&(this.#e=!1),["restarting","autorestarting","dead"].includes(s)&&this.lost(),clearTimeout(this.#o),!(s!=="idle"||this.#i)&&(this.#o=setTimeout(()=>this.#f(),Y))});let n=()=>{this.#e=!0};for(let i of["pointermove","pointerdown","keydown"])this.panel.node.addEventListener(i,n,{capture:!0,passive:!0,signal:t})}async#b(){let t=++this.#t;this.#l("recovering",S),this.#y();let e=!1;for(let n=100;;n=e?200:V){if(await new Promise(a=>setTimeout(a,n)),t!==this.#t)return;let i=this.#r,s=i?.connectionStatus==="connected";if((!e||i&&!s)&&(e=await this.#a.serverAnswers()),t!==this.#t)return;if(!e)this.#l("stopped",this.#a.serverGone);else if(!this.#e)this.#l("stopped",T);else if(!i||s&&!i.status.endsWith("restarting"))break}this.#e=!1,this.#l("loading",S),this.#d()}#y(){for(let t of this.#c)t.node.classList.add("vint-waiting")}#l(t,e=""){this.state=t,this.panel.node.dataset.vintState=t,this.say(e),this.#a.dismissDialogs()}};function A(o){return o.map(e=>e.data?.[q]).flatMap(e=>e?.model_id??[])}var P="vint-view:code",I=900,b=class{#t=new Set;#e=!1;#i=Promise.resolve();#o={name:D(new URL(location.href)),fragment:j(location)};#n;#s;#a;#r;constructor(t,e,n,i){this.#s=t,this.#a=e,this.#r=n,this.course=i;let s=n.PageConfig.getOption("hubPrefix");this.serverGone=s?N:R;try{this.#e=localStorage.getItem(P)==="shown"}catch{}t.docRegistry.addWidgetExtension("Notebook",{createNew:a=>{a.context.ready.then(()=>this.#d(a))}}),t.restored.then(()=>{let a=[...this.#t].find(({entry:r})=>r.name===this.#o.name);a&&a.panel!==t.shell.currentWidget&&t.shell.activateById(a.panel.id),t.shell.currentChanged.connect(()=>this.#h()),t.shell.layoutModified?.connect(()=>this.#h()),(!a||a.panel===t.shell.currentWidget)&&this.#h()}),t.serviceManager.sessions.connectionFailure.connect(()=>this.#n?.lost()),n.Dialog.tracker.widgetAdded.connect(()=>setTimeout(()=>this.dismissDialogs())),window.addEventListener("popstate",()=>this.#u(new URL(location.href),!1)),window.addEventListener("click",a=>this.#g(a),{capture:!0});for(let a of["keydown","dblclick","contextmenu"])window.addEventListener(a,r=>this.#w(r),{capture:!0})}get#c(){return!this.#e&&this.#n?.entry.laboratory===!1}toggleCode(){this.#e=!this.#e;try{localStorage.setItem(P,this.#e?"shown":"hidden")}catch{}let{shell:t}=this.#s;this.#e?t.layoutModified&&innerWidth>=I&&t.expandLeft():this.#v(),this.#p()}connect(t){return this.#m(async()=>{let{panel:e,entry:n}=t;if(!e.isDisposed){for(let i of[...this.#t]){let s=l(i.panel.context.path)===l(e.context.path);i===t||!s||n.laboratory||i.entry.laboratory||(await i.save(),i.close())}await t.connect()}})}async serverAnswers(){let{contents:t,sessions:e}=this.#s.serviceManager;try{return await t.get("",{content:!1}),await e.refreshRunning(),!0}catch{return!1}}dismissDialogs(){let t=["recovering","stopped"].includes(this.#n?.state??"");this.#c&&t&&this.#r.Dialog.flush()}#d(t){let{context:e}=t,n=t.isDisposed?void 0:this.course.recognise(e),i=[...this.#t].some(s=>s.panel.context===e);if(n&&!i){let s=O(e,n,this.course,this.#s.serviceManager),a=new y(this,t,n,s);t.contentHeader.addWidget(new this.#r.Widget({node:a.bar.node})),this.#t.add(a),t.disposed.connect(()=>this.#t.delete(a));let r=this.#o.name===n.name;this.#f(a,r?this.#o.fragment:""),r&&a.wake()}this.#s.restored.then(()=>t===this.#s.shell.currentWidget&&this.#h())}#h(){let t=this.#s.shell.currentWidget;if(!t||t.context?.isReady===!1)return;let e=[...this.#t].find(n=>n.panel===t);e&&e!==this.#n&&((!this.#e||innerWidth<I)&&this.#v(),C(e.panel),e.wake()),this.#n=e,history.pushState=History.prototype[e?"replaceState":"pushState"],this.#p()}#v(){this.#s.shell.collapseLeft(),this.#s.shell.collapseRight()}#p(){let{shell:t}=this.#s,e=[...t.widgets("main")].filter(({id:s})=>!s.startsWith("launcher")),n=!!this.#n&&!this.#e,i=document.body.className;document.body.classList.toggle("vint-course",n),document.body.classList.toggle("vint-alone",n&&e.length<2);for(let{bar:s}of this.#t)s.showCode(this.#e);document.body.className!==i&&C(t)}#g(t){let e=t.target instanceof Element?t.target.closest("a[href]"):null;if(!(e instanceof HTMLAnchorElement&&this.#n?.panel.node.contains(e))||e.origin!==location.origin||e.download)return;let n=JSON.parse(e.dataset.commandlinkerArgs??"{}").path??e.pathname,s=e.getAttribute("href")?.startsWith("#")?this.#n.entry.name:W(n);if(!this.course.entry(s))return;t.preventDefault(),t.stopPropagation();let a=F(s,j(e));t.ctrlKey||t.metaKey?window.open(a):this.#u(a,!0)}#u(t,e){let n=this.#n,[i,s]=[D(t),j(t)];if(!n||!this.course.entry(i))return;if(i===n.entry.name)return this.#f(n,s);let a=l(n.panel.context.path)+i;this.#m(async()=>{if(n.panel.isDisposed)return;try{await this.#s.serviceManager.contents.get(a,{content:!1})}catch{return n.say(await this.serverAnswers()?L(i):this.serverGone)}await n.save(),this.#o={name:i,fragment:s},e&&History.prototype.pushState.call(history,null,"",t),n.close();let r=this.#s.shell.layoutModified?{}:{ref:"_noref"};this.#a.openOrReveal(a,"Notebook",void 0,r)}).catch(console.warn)}#f({entry:t,place:e},n){!n&&this.course.isStart(t)?e.holdFirstTable():e.holdHeading(n)}#w(t){let{target:e}=t;if(!this.#c||!(e instanceof Element)||!this.#n?.panel.node.contains(e)||e.closest(".jp-Editor"))return;(t instanceof KeyboardEvent&&t.key==="Enter"&&t.shiftKey||t.type==="contextmenu"||!e.closest(".jp-OutputArea"))&&t.stopPropagation()}#m(t){let e=this.#i.then(t);return this.#i=e.catch(()=>{}),e}};function C(o){if(!o.node.matches(".jp-Notebook"))for(let t of o.children())C(t);o.fit()}function W(o){return o.slice(l(o).length)}function D(o){return W(o.searchParams.get("path")??o.pathname)}function j({hash:o}){try{return decodeURIComponent(o.slice(1))}catch{return""}}function F(o,t){let e=new URL(location.href),n=e.searchParams.get("path");return n?e.searchParams.set("path",l(n)+o):e.pathname=l(e.pathname)+o,e.hash=t,e}var H=`/* biome-ignore-all lint/complexity/noImportantStyles: Jupyter and Lumino set some styles inline */

/* The bar. */

.vint-lesson {
  --vint-nav-accent: #1d5c42;
  --vint-nav-on-accent: #fff;
}

[data-jp-theme-light="false"] .vint-lesson {
  --vint-nav-accent: #8fd3b0;
  --vint-nav-on-accent: #10241b;
}

.vint-nav {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 44px;
  padding: 0 max(6px, 50% - 500px);
  border-bottom: 1px solid var(--jp-border-color2);
  background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1);
  font: 14px / 1.2 var(--jp-ui-font-family);
  white-space: nowrap;
}

.vint-nav :is(a, button):not([hidden]) {
  display: flex;
  flex: none;
  align-items: center;
  gap: 5px;
  height: 36px;
  padding: 0 10px;
  border: 0;
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  text-decoration: none;
  cursor: pointer;
}

.vint-nav :is(a, button):not([hidden]):hover {
  background: var(--jp-layout-color2);
}

.vint-nav :is(a, button):focus-visible {
  outline: 2px solid var(--vint-nav-accent);
  outline-offset: 1px;
}

.vint-nav svg {
  width: 18px;
  height: 18px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.vint-nav a.vint-nav-next:any-link {
  flex-direction: row-reverse;
  color: var(--vint-nav-accent);
  font-weight: 600;
}

.vint-nav a.vint-nav-continue:any-link:not([hidden]) {
  display: block;
  flex: 0 1 auto;
  height: 32px;
  background: var(--vint-nav-accent);
  color: var(--vint-nav-on-accent);
  font-weight: 600;
  line-height: 32px;
}

.vint-nav-title,
.vint-nav-learner,
.vint-nav-continue {
  overflow: hidden;
  text-overflow: ellipsis;
}

.vint-nav-title {
  padding: 0 8px;
  color: var(--jp-ui-font-color2);
}

.vint-nav-learner {
  flex: 1 1 0;
  min-width: 0;
  font-weight: 600;
  text-align: end;
}

.vint-nav-learner:not(:empty) {
  min-width: 3em;
  padding: 0 6px;
}

.vint-nav-notice:not(:empty) {
  position: absolute;
  z-index: 20;
  inset: auto 12px 16px;
  width: fit-content;
  max-width: min(40em, 100% - 56px);
  margin: 0 auto;
  padding: 12px 16px;
  border-radius: 8px;
  background: var(--jp-inverse-layout-color1);
  box-shadow: var(--jp-elevation-z6);
  color: var(--jp-ui-inverse-font-color0);
  font: 15px / 1.4 var(--jp-ui-font-family);
}

/* A cell that is out of view keeps its true height, so that the page can be held at a heading. */
.vint-lesson .jp-Cell {
  contain: style !important;
  content-visibility: visible !important;
}

/* Still pictures, and tables whose kernel has gone. */

.vint-waiting .vint-still-note {
  display: none !important;
}

.vint-waiting .jp-Cell-outputArea {
  position: relative;
  pointer-events: none;
}

.vint-waiting .jp-OutputArea-child {
  opacity: 0.6;
}

.vint-lesson:not([data-vint-state="stopped"]) .vint-waiting .jp-Cell-outputArea::after {
  content: "Loading\u2026";
  position: absolute;
  top: min(40%, 160px);
  left: min(50%, 320px);
  translate: -50%;
  padding: 4px 12px;
  border-radius: 1em;
  background: var(--vint-nav-accent);
  color: var(--vint-nav-on-accent);
  font: 600 13px / 1.4 var(--jp-ui-font-family);
}

/* With the code folded away. Lumino lays panels out by their least and greatest sizes, and
   takes a greatest size of 0 for no limit. */

.vint-course :is(#jp-top-panel, #jp-menu-panel, #jp-bottom-panel),
.vint-course :is(#top-panel-wrapper, #menu-panel-wrapper, #spacer-widget-top),
.vint-course .vint-tables > .jp-NotebookPanel-toolbar,
.vint-alone #jp-main-dock-panel > .lm-DockPanel-tabBar {
  display: none !important;
  min-height: 0 !important;
  max-height: 0.01px !important;
}

.vint-course .jp-SideBar.lm-TabBar {
  display: none !important;
  min-width: 0 !important;
  max-width: 0.01px !important;
}

.vint-alone #jp-main-dock-panel {
  padding: 0 !important;
}

.vint-alone .vint-lesson {
  border: 0 !important;
}

.vint-course .vint-lesson :is(.jp-Notebook, .jp-WindowedPanel-outer) {
  padding: 0 !important;
  background: var(--jp-layout-color0) !important;
}

.vint-course .vint-lesson .jp-WindowedPanel-viewport {
  box-sizing: border-box;
  padding: 4px max(4px, 50% - 500px) 48px !important;
  box-shadow: none !important;
}

.vint-course .vint-tables .vint-ours .jp-Cell-inputWrapper,
.vint-course .vint-tables :is(.jp-Collapser, .jp-InputPrompt, .jp-OutputPrompt),
.vint-course .vint-tables :is(.jp-OutputArea-promptOverlay, .jp-InternalAnchorLink),
.vint-course .vint-tables :is(.jp-cell-toolbar, .jp-Notebook-footer, .jp-collapseHeadingButton) {
  display: none !important;
}

.vint-course .vint-tables .jp-Cell {
  padding: 4px 0 !important;
  outline: 0 !important;
  background: none !important;
  box-shadow: none !important;
}

.vint-course .vint-lesson .jp-MarkdownCell .jp-RenderedMarkdown {
  max-width: 46em;
  padding: 0 8px;
  border-color: transparent !important;
  outline: 0 !important;
  font-size: 16px;
}

@media (width < 640px) {
  .vint-nav {
    gap: 0;
  }

  .vint-nav-title:has(+ .vint-nav-continue:not([hidden])) {
    display: none;
  }

  /* The icon alone shows, and a screen reader still has the words. */
  :is(.vint-nav-previous, .vint-nav-map, .vint-nav-code) .vint-nav-label,
  .vint-nav-continue:not([hidden]) ~ .vint-nav-next .vint-nav-label {
    position: absolute;
    clip-path: inset(50%);
  }
}
`;var G="vint-course",X=["@jupyterlab/apputils","@jupyterlab/coreutils","@jupyterlab/docmanager","@lumino/widgets"],z={};async function Z(){let o=await Promise.all(X.map(n=>Object.values(z[n])[0].get())),t=Object.assign({},...o.map(n=>n())),e={id:`${G}:plugin`,description:"Runs the Vint course's notebooks as they open, and shows them as lessons.",autoStart:!0,requires:[t.IDocumentManager],activate(n,i){let s=t.PageConfig.getOption("vintCourse");s&&(document.head.append(Object.assign(document.createElement("style"),{textContent:H})),new b(n,i,t,new g(JSON.parse(s))))}};return()=>({__esModule:!0,default:e})}var B=window;B._JUPYTERLAB??={};B._JUPYTERLAB[G]={init(o){z=o},get:Z};})();
