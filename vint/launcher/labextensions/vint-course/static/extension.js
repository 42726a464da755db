"use strict";(()=>{var m=class{#t;constructor(t){this.#t=t,this.map=t.map}entry(t){return this.#t.notebooks.find(({name:e})=>e===t.split("/").at(-1))}recognise({path:t,model:e}){let n=this.entry(t);return n&&[...e.cells].some(s=>v(s,n))?n:void 0}neighbours({name:t}){let{lessons:e}=this.#t,n=e.indexOf(t),s=i=>n<0?void 0:this.entry(e[n+i]??"");return{previous:s(-1),next:s(1)}}isStart({name:t}){return t===this.#t.lessons[0]}};function v(o,t){return o.type==="code"&&t.cells.includes(o.sharedModel.getSource())}function d(o){return o.slice(0,o.lastIndexOf("/")+1)}var g=class{#t;#e=!1;#i;#o;#n;#s;constructor(t,e,n,s){this.#i=t,this.#o=e,this.#n=n,this.#s=s.Widget.Flag.IsAttached,t.docRegistry.addWidgetExtension("Notebook",{createNew:i=>{this.#e&&i.setFlag(this.#s)}})}async load(t,e){try{await this.#i.serviceManager.contents.get(t,{content:!1})}catch{return}if(e!==this.#i.shell.currentWidget||this.#o.findWidget(t,null))return;this.#a(),e.node.dispatchEvent(new FocusEvent("focus")),this.#e=!0;let n=this.#o.openOrReveal(t,"Notebook",void 0,{ref:"_noref"});this.#e=!1,n.clearFlag(this.#s),n.content.notebookConfig={...n.content.notebookConfig,windowingMode:"none"},this.#t=n,e.disposed.connect(()=>this.discard(n)),await this.#r(n)}claim(t){let e=this.#t?.context.contentsModel;(e?.path!==t.path||e.last_modified!==t.last_modified)&&this.#a(),this.#t=void 0}discard(t){t===this.#t&&this.#a()}#a(){this.#t?.isAttached||this.#t?.dispose(),this.#t=void 0}async#r({context:t,node:e}){let n=`notebook:${t.path}`,s=await this.#n?.fetch(n);s&&(await this.#n?.remove(n),e.addEventListener("focusin",()=>this.#n?.save(n,s),{once:!0}))}};function E(o,t){let e=document.querySelector("#jp-title h1");if(e){e.textContent=t.replace(/\.ipynb$/,"");for(let n of[...o.widgets("menu")])n.node.querySelector(".jp-NotebookTrustedStatus")&&n.dispose();document.body.classList.add("vint-moved-on")}}var F=["stream","display_data","execute_result","error"],U=`import os, sys
sys.path.sort(key=lambda entry: os.path.abspath(entry) == os.getcwd())
from vint.launcher.page import answer`,u=class extends Error{};function R(o,t,e,n){let s=o.sessionContext,i=s.initialize.bind(s);s.initialize=async()=>!1;let r=()=>[...n.sessions.running()].find(({path:l})=>t.laboratory?l===o.path:d(l)===d(o.path)&&e.entry(l)?.laboratory===!1)?.kernel;async function a(){r()||await n.sessions.refreshRunning();let l=r();if(l)return{id:l.id};let h=n.kernelspecs.specs;return{name:h&&!("python3"in h.kernelspecs)?h.default:"python3"}}async function c(){if(s.session?.kernel)return;let l=await a();if(!i)return void await s.changeKernel(l);let h={shouldStart:!0,autoStartDefault:!0,shutdownOnDispose:!1};s.kernelPreference={...s.kernelPreference,...h,...l};let k=i;i=void 0,await k()}return async()=>{await(navigator.locks?.request("vint-kernel",c)??c())}}async function S(o,t,{history:e}){let n=[],s=o.requestExecute({code:t,store_history:e,stop_on_error:!1});s.onIOPub=({header:r,content:a})=>{F.includes(r.msg_type)&&n.push({...a,output_type:r.msg_type})};let{content:i}=await s.done;return{outputs:n,count:i.execution_count,failed:i.status!=="ok"}}async function f(o,t,...e){let n=JSON.stringify(JSON.stringify([t,...e])),s=`exec(${JSON.stringify(`${U}
answer(${n})`)}, {})`,{outputs:i,failed:r}=await S(o,s,{history:!1});if(r)throw new u(i.at(-1)?.evalue);return{value:(i.pop()?.data?.["application/json"]).value,outputs:i}}var V={previous:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",map:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",code:"M8 7l-5 5 5 5M16 7l5 5-5 5"},w=class{node=p("nav","vint-nav");notice=p("p","vint-nav-notice");#t=p("span","vint-nav-title");#e=document.createElement("a");#i=p("span","vint-nav-learner");#o=p("button","vint-nav-code");#n;constructor(t,e,n){let{previous:s,next:i}=t.neighbours(e);this.#n=e.title,this.#e.className="vint-nav-continue",this.#i.translate=!1,this.#o.addEventListener("click",n),this.notice.setAttribute("role","status"),this.node.setAttribute("aria-label","Course"),this.node.append(s?j("previous","Previous",s.name,s.title):"",j("map","Map",t.map,"Course map"),this.#t,this.#e,this.#i,this.#o,i?j("next","Next",i.name,i.title):""),this.showStatus({learner:""})}showStatus({learner:t,onward:e}){this.#i.textContent=t,this.#t.textContent=e?.progress??this.#n,this.#e.hidden=!e,e&&(this.#e.href=`./${e.link}`,this.#e.textContent=`Continue: ${e.title}`)}showCode(t){T(this.#o,"code",t?"Hide the code":"Show the code")}};function p(o,t,e=""){return Object.assign(document.createElement(o),{className:t,textContent:e})}function j(o,t,e,n){let s=Object.assign(p("a",`vint-nav-${o}`),{href:`./${e}`,title:n});return T(s,o,t),s}function T(o,t,e){o.innerHTML=`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${V[t]}"/></svg>`,o.append(p("span","vint-nav-label",e))}var C="Python stopped, and is starting again. Your progress is saved.",N="Python has stopped. Touch this page to start it again.",M="The course's server is not answering. Your progress is saved. Start the course again as you did before, with \u201Cvint\u201D or \u201Cmake lab\u201D, and go on in the page that opens.",A="The course's server is not answering. Check your connection, then open the link that you started from, in this same browser. Your progress will be there.",_=o=>`Python could not run this lesson (${o}). Check that Vint is installed, then reload the page.`,L=o=>`There is no ${o} in this folder. Run \u201Cvint --copy-only\u201D to get it back.`;var Y=["wheel","touchstart","pointerdown","keydown"],y=class{#t;#e;constructor(t,e){this.#e=t.content;let n=new ResizeObserver(()=>this.#t?.());n.observe(t.content.viewportNode),n.observe(t.content.outerNode),e.addEventListener("abort",()=>n.disconnect());let s=()=>{this.#t=void 0};for(let i of Y)window.addEventListener(i,s,{capture:!0,passive:!0,signal:e})}holdHeading(t){let{node:e,outerNode:n}=this.#e;this.#i(()=>{let s=[...e.querySelectorAll(".jp-MarkdownCell :is(h1, h2, h3, h4)")].find(i=>(i.id||i.getAttribute("data-jupyter-id"))===t);s?n.scrollTop+=this.#o(s)-12:n.scrollTop=0})}holdFirstTable(){let{node:t,outerNode:e}=this.#e;this.#i(()=>{let n=t.querySelector(".jp-CodeCell .jp-Cell-outputArea");n&&(e.scrollTop+=this.#o(n)+n.clientHeight-e.clientHeight)})}#i(t){this.#t=t,t()}#o(t){let e=this.#e.outerNode.getBoundingClientRect();return t.getBoundingClientRect().top-e.top}};var Q="application/vnd.jupyter.widget-view+json",X=3e3,Z=3e3,tt=500,et=1e3,b=class{state="asleep";#t=0;#e=!0;#i=!1;#o=0;#n=[];#s=new AbortController;#a;constructor(t,e,n,s){this.connect=s,this.#a=t,this.panel=e,this.entry=n;let{signal:i}=this.#s;this.place=new y(e,i),this.bar=new w(t.course,n,()=>t.toggleCode()),e.node.append(this.bar.notice),e.node.classList.add("vint-lesson",n.laboratory?"vint-laboratory":"vint-tables");let r=e.content.notebookConfig;r.windowingMode==="full"&&(e.content.notebookConfig={...r,windowingMode:"none"}),e.disposed.connect(()=>this.#s.abort()),e.disposed.connect(()=>e.toolbar.dispose()),i.addEventListener("abort",()=>this.#t++),window.addEventListener("pagehide",()=>this.#f(),{signal:i});let a=c=>c.persisted&&this.state!=="asleep"&&this.#h();window.addEventListener("pageshow",a,{signal:i}),this.#g(),this.#w(i),this.#l("asleep"),this.#p()}get#r(){return this.panel.context.sessionContext.session?.kernel??void 0}get#c(){return this.panel.content.widgets.filter(t=>v(t.model,this.entry))}wake(){this.state==="asleep"&&(this.#l("loading"),this.#h())}showCode(t){let{layout:e,toolbar:n}=this.panel;this.bar.showCode(t),!t&&!this.entry.laboratory?n.parent=null:n.parent||e.insertWidget(0,n)}async save(){this.panel.context.model.dirty&&await this.panel.context.save()}async release(){let t=this.#r;if(!this.entry.laboratory||this.state!=="live"||t?.status!=="idle")return;let e=(await f(t,"history")).value,n=this.panel.context.sessionContext,s=e.every(i=>this.entry.cells.includes(i));n.kernelPreference={...n.kernelPreference,shutdownOnDispose:s}}close(){this.#f(),this.panel.dispose()}lost(){!this.panel.isDisposed&&["loading","live"].includes(this.state)&&this.#y()}say(t){this.bar.notice.textContent!==t&&(this.bar.notice.textContent=t)}async#h(){let t=++this.#t,e=()=>t!==this.#t;try{await this.#a.connect(this);let n=this.#r;if(e())return;if(!n)throw new Error("The kernel has gone already.");await n.info,this.#p();let s=(await f(n,"history")).value;if(e()||(this.entry.laboratory?await this.#v(n,s,e):await this.#b(n,e),e()))return;for(let i of this.#c)i.node.classList.remove("vint-waiting");this.#l("live"),this.#m(),setTimeout(()=>e()||this.#a.preloadAfter(this),tt)}catch(n){if(e())return;n instanceof u?this.#l("stopped",_(n.message)):this.#y()}}async#b(t,e){let n=this.#c;for(let s=0;n.length&&!e();s++){let{top:i}=this.panel.content.outerNode.getBoundingClientRect(),r=n.findIndex(c=>c.node.getBoundingClientRect().bottom>i),[a]=n.splice(r,1);await this.#d(t,a),s||await I(a)}}async#v(t,e,n){let s=e.every(i=>this.entry.cells.includes(i));for(let i of this.entry.cells){if(n())return;let r=this.#c.find(a=>a.model.sharedModel.getSource()===i);if(!r)s=!1;else if(e.includes(i)){let{outputs:a}=await f(t,"show_again",i);a.length&&this.#u(r,a)}else s&&await this.#d(t,r)}}async#d(t,e){if(e.isDisposed||!v(e.model,this.entry))return;let n=e.model.sharedModel.getSource(),{outputs:s,count:i}=await S(t,n,{history:!0});e.isDisposed||(this.#u(e,s),e.model.executionCount=i)}#u(t,e){let{model:n,node:s}=t;this.#n.push(...W(n.outputs.toJSON())),s.style.minHeight=`${s.offsetHeight}px`,n.trusted=!0,n.outputs.fromJSON(e),s.classList.remove("vint-waiting"),I(t).then(()=>s.style.removeProperty("min-height"))}#f(){let t=this.#r;if(this.entry.laboratory||this.state==="asleep"||!t)return;let e=this.#c.flatMap(n=>W(n.model.outputs.toJSON()));f(t,"close_widgets",[...this.#n.splice(0),...e]).catch(()=>{})}async#m(){let t=this.#r;if(!(this.state!=="live"||this.#i||!t)){this.#i=!0;try{let{value:e}=await f(t,"status",this.#a.course.isStart(this.entry));this.bar.showStatus(e)}catch(e){e instanceof u&&console.error(e)}finally{this.#i=!1}}}#g(){let{context:t,content:e}=this.panel,n=()=>JSON.stringify([...t.model.cells].map(a=>[a.type,a.sharedModel.getSource()]).filter(([,a])=>a)),s=n(),i=s,r=()=>{if(!this.panel.isDisposed){for(let{model:a,node:c}of e.widgets)c.classList.toggle("vint-ours",v(a,this.entry));t.model.dirty&&n()===s&&(t.model.dirty=!1)}};t.saveState.connect((a,c)=>{c==="started"&&(i=n()),c==="completed"&&(s=i)});for(let a of[t.model.contentChanged,t.model.stateChanged])a.connect(()=>queueMicrotask(r));r()}#w(t){let e=this.panel.context.sessionContext;e.kernelChanged.connect((s,{newValue:i})=>{i&&("commsOverSubshells"in i&&(i.commsOverSubshells="disabled"),this.state==="live"&&this.lost())}),e.sessionChanged.connect(()=>e.session||this.lost()),e.connectionStatusChanged.connect((s,i)=>{(i==="disconnected"||i==="connecting"&&this.state==="live")&&this.lost()}),e.statusChanged.connect((s,i)=>{i==="terminating"&&(this.#e=!1),["restarting","autorestarting","dead"].includes(i)&&this.lost(),clearTimeout(this.#o),!(i!=="idle"||this.#i)&&(this.#o=setTimeout(()=>this.#m(),et))});let n=()=>{this.#e=!0};for(let s of["pointermove","pointerdown","keydown"])this.panel.node.addEventListener(s,n,{capture:!0,passive:!0,signal:t})}async#y(){let t=++this.#t;this.#l("recovering",C),this.#p();let e=!1;for(let n=100;;n=e?200:X){if(await new Promise(r=>setTimeout(r,n)),t!==this.#t)return;let s=this.#r,i=s?.connectionStatus==="connected";if((!e||s&&!i)&&(e=await this.#a.serverAnswers()),t!==this.#t)return;if(!e)this.#l("stopped",this.#a.serverGone);else if(!this.#e)this.#l("stopped",N);else if(!s||i&&!s.status.endsWith("restarting"))break}this.#e=!1,this.#l("loading",C),this.#h()}#p(){for(let t of this.#c)t.node.classList.add("vint-waiting")}#l(t,e=""){this.state=t,this.panel.node.dataset.vintState=t,this.say(e),this.#a.dismissDialogs()}};function I({node:o}){return new Promise(t=>{let e=()=>t(n.disconnect()),n=new ResizeObserver(([s])=>s.contentRect.height>20&&e());n.observe(o.querySelector(".jp-Cell-outputArea")??o),setTimeout(e,Z)})}function W(o){return o.map(e=>e.data?.[Q]).flatMap(e=>e?.model_id??[])}var D="vint-view:code",H=900,x=class{#t=new Set;#e=!1;#i=Promise.resolve();#o={name:G(new URL(location.href)),fragment:O(location)};#n;#s;#a;#r;#c;constructor(t,e,n,s,i){this.#s=t,this.#a=e,this.#r=n,this.#c=i,this.course=s;let r=n.PageConfig.getOption("hubPrefix");this.serverGone=r?A:M;try{this.#e=localStorage.getItem(D)==="shown"}catch{}t.docRegistry.addWidgetExtension("Notebook",{createNew:a=>{a.context.ready.then(()=>this.#b(a))}}),t.restored.then(()=>{let a=[...this.#t].find(({entry:c})=>c.name===this.#o.name);a&&a.panel!==t.shell.currentWidget&&t.shell.activateById(a.panel.id),t.shell.currentChanged.connect(()=>this.#d()),t.shell.layoutModified?.connect(()=>this.#d()),(!a||a.panel===t.shell.currentWidget)&&this.#d()}),t.serviceManager.sessions.connectionFailure.connect(()=>this.#n?.lost()),n.Dialog.tracker.widgetAdded.connect(()=>setTimeout(()=>this.dismissDialogs())),window.addEventListener("popstate",()=>this.#g(new URL(location.href),!1)),window.addEventListener("click",a=>this.#m(a),{capture:!0});for(let a of["keydown","dblclick","contextmenu"])window.addEventListener(a,c=>this.#y(c),{capture:!0})}get#h(){return!this.#e&&this.#n?.entry.laboratory===!1}toggleCode(){this.#e=!this.#e;try{localStorage.setItem(D,this.#e?"shown":"hidden")}catch{}let{shell:t}=this.#s;this.#e?t.layoutModified&&innerWidth>=H&&t.expandLeft():this.#u(),this.#f()}connect(t){return this.#p(async()=>{let{panel:e,entry:n}=t;if(!e.isDisposed){for(let s of[...this.#t]){let i=d(s.panel.context.path)===d(e.context.path);s===t||!i||n.laboratory||s.entry.laboratory||(await s.save(),s.close())}await t.connect()}})}preloadAfter({entry:t,panel:e}){let{next:n}=this.course.neighbours(t);!n||n.laboratory||this.#c.load(d(e.context.path)+n.name,e)}async serverAnswers(){let{contents:t,sessions:e}=this.#s.serviceManager;try{return await t.get("",{content:!1}),await e.refreshRunning(),!0}catch{return!1}}dismissDialogs(){let t=["recovering","stopped"].includes(this.#n?.state??"");this.#h&&t&&this.#r.Dialog.flush()}#b(t){let{context:e}=t,n=t.isDisposed?void 0:this.course.recognise(e),s=[...this.#t].some(i=>i.panel.context===e);if(n&&!s){let i=R(e,n,this.course,this.#s.serviceManager),r=new b(this,t,n,i);t.contentHeader.addWidget(new this.#r.Widget({node:r.bar.node})),r.showCode(this.#e),this.#t.add(r),t.disposed.connect(()=>this.#t.delete(r)),this.#v(r)}else this.#c.discard(t);this.#s.restored.then(()=>t===this.#s.shell.currentWidget&&this.#d())}#v(t){let e=this.#o.name===t.entry.name&&t.panel.isAttached;this.#w(t,e?this.#o.fragment:""),e&&t.wake()}#d(){let t=this.#s.shell.currentWidget;if(!t||t.context?.isReady===!1)return;let e=[...this.#t].find(n=>n.panel===t);e&&e!==this.#n&&((!this.#e||innerWidth<H)&&this.#u(),e.panel.contentHeader.fit(),e.panel.fit(),e.wake()),this.#n=e,history.pushState=History.prototype[e?"replaceState":"pushState"],this.#f()}#u(){this.#s.shell.collapseLeft(),this.#s.shell.collapseRight()}#f(){let{shell:t}=this.#s,e=[...t.widgets("main")].filter(({id:i})=>!i.startsWith("launcher")),n=!!this.#n&&!this.#e,s=document.body.className;document.body.classList.toggle("vint-course",n),document.body.classList.toggle("vint-alone",n&&e.length<2);for(let i of this.#t)i.showCode(this.#e);document.body.className!==s&&z(t)}#m(t){let e=t.target instanceof Element?t.target.closest("a[href]"):null;if(!(e instanceof HTMLAnchorElement&&this.#n?.panel.node.contains(e))||e.origin!==location.origin||e.download)return;let n=JSON.parse(e.dataset.commandlinkerArgs??"{}").path??e.pathname,i=e.getAttribute("href")?.startsWith("#")?this.#n.entry.name:B(n);if(!this.course.entry(i))return;t.preventDefault(),t.stopPropagation();let r=nt(i,O(e));t.ctrlKey||t.metaKey?window.open(r):this.#g(r,!0)}#g(t,e){let n=this.#n,[s,i]=[G(t),O(t)];if(!n||!this.course.entry(s))return;if(s===n.entry.name)return this.#w(n,i);let r=d(n.panel.context.path)+s;this.#p(async()=>{if(n.panel.isDisposed)return;let a;try{a=await this.#s.serviceManager.contents.get(r,{content:!1})}catch{return n.say(await this.serverAnswers()?L(s):this.serverGone)}await n.save(),await n.release(),this.#o={name:s,fragment:i},e&&History.prototype.pushState.call(history,null,"",t),this.#c.claim(a),n.close(),E(this.#s.shell,s);let c=this.#s.shell.layoutModified?{}:{ref:"_noref"},l=this.#a.openOrReveal(r,"Notebook",void 0,c),h=[...this.#t].find(k=>k.panel===l);h&&this.#v(h)}).catch(console.warn)}#w({entry:t,place:e},n){!n&&this.course.isStart(t)?e.holdFirstTable():e.holdHeading(n)}#y(t){let{target:e}=t;if(!this.#h||!(e instanceof Element)||!this.#n?.panel.node.contains(e)||e.closest(".jp-Editor"))return;(t instanceof KeyboardEvent&&t.key==="Enter"&&t.shiftKey||t.type==="contextmenu"||!e.closest(".jp-OutputArea"))&&t.stopPropagation()}#p(t){let e=this.#i.then(t);return this.#i=e.catch(()=>{}),e}};function z(o){if(!o.node.matches(".jp-Notebook"))for(let t of o.children())z(t);o.fit()}function B(o){return o.slice(d(o).length)}function G(o){return B(o.searchParams.get("path")??o.pathname)}function O({hash:o}){try{return decodeURIComponent(o.slice(1))}catch{return""}}function nt(o,t){let e=new URL(location.href),n=e.searchParams.get("path");return n?e.searchParams.set("path",d(n)+o):e.pathname=d(e.pathname)+o,e.hash=t,e}var $=`/* biome-ignore-all lint/complexity/noImportantStyles: Jupyter and Lumino set some styles inline */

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

.vint-nav-notice {
  margin: 0 auto;
}

.vint-nav-notice:not(:empty) {
  position: absolute;
  z-index: 20;
  inset: auto 12px 16px;
  width: fit-content;
  max-width: min(40em, 100% - 56px);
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
}

/* Once the page has stopped, a code or a file can still be taken from a table. */
.vint-lesson:not([data-vint-state="stopped"]) .vint-waiting .jp-OutputArea-child {
  opacity: 0.6;
  pointer-events: none;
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

/* Notebook 7 would rename or duplicate the first notebook that the page held. */

.vint-moved-on #jp-title {
  pointer-events: none;
}

.vint-moved-on :is([data-command="application:rename"], [data-command="application:duplicate"]) {
  display: none;
}

/* With the code folded away. Lumino lays panels out by their least and greatest sizes, and
   takes a greatest size of 0 for no limit. */

.vint-course :is(#jp-top-panel, #jp-menu-panel, #jp-bottom-panel),
.vint-course :is(#top-panel-wrapper, #menu-panel-wrapper, #spacer-widget-top),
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
`;var J="vint-course",it=["@jupyterlab/apputils","@jupyterlab/coreutils","@jupyterlab/docmanager","@jupyterlab/statedb","@lumino/widgets"],K={};async function ot(){let o=await Promise.all(it.map(n=>Object.values(K[n])[0].get())),t=Object.assign({},...o.map(n=>n())),e={id:`${J}:plugin`,description:"Runs the Vint course's notebooks as they open, and shows them as lessons.",autoStart:!0,requires:[t.IDocumentManager],optional:[t.IStateDB],activate(n,s,i){let r=t.PageConfig.getOption("vintCourse");if(!r)return;document.head.append(Object.assign(document.createElement("style"),{textContent:$}));let a=new g(n,s,i,t);new x(n,s,t,new m(JSON.parse(r)),a)}};return()=>({__esModule:!0,default:e})}var q=window;q._JUPYTERLAB??={};q._JUPYTERLAB[J]={init(o){K=o},get:ot};})();
