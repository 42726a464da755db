"use strict";(()=>{AbortSignal.any??=i=>{let t=new AbortController;for(let e of i)e.aborted&&t.abort(e.reason),e.addEventListener("abort",()=>t.abort(e.reason),{signal:t.signal});return t.signal};var w=class{#t;constructor(t){this.#t=t,this.links=t.links,this.start=t.lessons[0]}entry(t){return this.#t.notebooks.find(({name:e})=>e===t.split("/").at(-1))}entryAt(t){return this.entry(t.split("#")[0])}recognise({path:t,model:e}){let n=this.entry(t);return n&&[...e.cells].some(o=>f(o,n))?n:void 0}neighbours({name:t}){let{lessons:e}=this.#t,n=e.indexOf(t),o=s=>n<0?void 0:this.entry(e[n+s]??"");return{previous:o(-1),next:o(1)}}isStart({name:t}){return t===this.start}};function f(i,t){return i.type==="code"&&t.cells.includes(i.sharedModel.getSource())}function d(i){return i.slice(0,i.lastIndexOf("/")+1)}function T(i){let t=i.initialize.bind(i);return i.initialize=async()=>!1,t}function _(i){history.pushState=History.prototype[i?"replaceState":"pushState"]}function A(i){History.prototype.pushState.call(history,null,"",i)}function P(i){return JSON.parse(i.dataset.commandlinkerArgs??"{}").path??i.pathname}var L={ref:"_noref"};function I({shell:i},t,e){return t.openOrReveal(e,"Notebook",void 0,i.layoutModified?{}:L)}function W(i,t,e){let{IsAttached:n}=e.Widget.Flag,o=!1;return i.docRegistry.addWidgetExtension("Notebook",{createNew:s=>{o&&s.setFlag(n)}}),(s,r)=>{r.node.dispatchEvent(new FocusEvent("focus")),o=!0;let a=t.openOrReveal(s,"Notebook",void 0,L);return o=!1,a.clearFlag(n),a}}async function H(i,{context:t,node:e}){let n=`notebook:${t.path}`,o=await i?.fetch(n);o&&(await i?.remove(n),e.addEventListener("focusin",()=>i?.save(n,o),{once:!0}))}function D(i,t){let e=document.querySelector("#jp-title h1");if(e){e.textContent=t.replace(/\.ipynb$/,"");for(let n of[...i.widgets("menu")])n.node.querySelector(".jp-NotebookTrustedStatus")&&n.dispose();document.body.classList.add("vint-moved-on")}}var y=class{#t;#e;#o;#s;#n;constructor(t,e,n,o){this.#e=t,this.#o=e,this.#s=n,this.#n=W(t,e,o)}async load(t,e){try{await this.#e.serviceManager.contents.get(t,{content:!1})}catch{return}if(e!==this.#e.shell.currentWidget||this.#o.findWidget(t,null))return;this.#i();let n=this.#n(t,e);n.content.notebookConfig={...n.content.notebookConfig,windowingMode:"none"},this.#t=n,e.disposed.connect(()=>this.discard(n)),await H(this.#s,n)}claim(t){let e=this.#t?.context.contentsModel;(e?.path!==t.path||e.last_modified!==t.last_modified)&&this.#i(),this.#t=void 0}discard(t){t===this.#t&&this.#i()}#i(){this.#t?.isAttached||this.#t?.dispose(),this.#t=void 0}};function C(i){return i.slice(d(i).length)}function v(i,t){return{name:C(i.searchParams.get("path")??i.pathname),fragment:mt(i),returning:t}}function mt({hash:i}){try{return decodeURIComponent(i.slice(1))}catch{return""}}function E(i,t){let e=new URL(location.href);return e.pathname.endsWith(".ipynb")?e.pathname=d(e.pathname)+i:e.searchParams.set("path",d(e.searchParams.get("path")??"")+i),e.hash=t,e}var vt=["stream","display_data","execute_result","error"],gt=`import os, sys
sys.path.sort(key=lambda entry: os.path.abspath(entry) == os.getcwd())
from vint.launcher.page import answer`,m=class extends Error{};function z(i,t,e,n){let o=i.sessionContext,s=T(o),r=()=>[...n.sessions.running()].find(({path:l})=>t.laboratory?l===i.path:d(l)===d(i.path)&&e.entry(l)?.laboratory===!1)?.kernel;async function a(){r()||await n.sessions.refreshRunning();let l=r();if(l)return{id:l.id};let h=n.kernelspecs.specs;return{name:h&&!("python3"in h.kernelspecs)?h.default:"python3"}}async function c(){if(o.session?.kernel)return;let l=await a();if(!s)return void await o.changeKernel(l);let h={shouldStart:!0,autoStartDefault:!0,shutdownOnDispose:!1};o.kernelPreference={...o.kernelPreference,...h,...l};let ft=s;s=void 0,await ft()}return async()=>{await(navigator.locks?.request("vint-kernel",c)??c())}}async function g(i,t,{history:e}){let n=[],o=i.requestExecute({code:t,store_history:e,stop_on_error:!1});o.onIOPub=({header:r,content:a})=>{vt.includes(r.msg_type)&&n.push({...a,output_type:r.msg_type})};let{content:s}=await o.done;return{outputs:n,count:s.execution_count,failed:s.status!=="ok"}}async function u(i,t,...e){let n=JSON.stringify(JSON.stringify([t,...e])),o=`exec(${JSON.stringify(`${gt}
answer(${n})`)}, {})`,{outputs:s,failed:r}=await g(i,o,{history:!1});if(r)throw new m(s.at(-1)?.evalue);return{value:(s.pop()?.data?.["application/json"]).value,outputs:s}}var wt={previous:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",map:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",code:"M8 7l-5 5 5 5M16 7l5 5-5 5",home:"M3 11l9-8 9 8M5 9.5V20h5v-6h4v6h5V9.5",moon:"M20 14.5A8.5 8.5 0 1 1 9.5 4a6.8 6.8 0 0 0 10.5 10.5z",sun:"M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",cards:"M10 4h10v15H10zM10 6.5L3.5 8l3 13 7.5-2M15 9l1.8 2.5L15 14l-1.8-2.5z",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",target:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 12h.01",chart:"M4 4v16h16M8 15l4-5 3 3 5-7",person:"M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21a8 6 0 0 1 16 0",install:"M5 4h14v16H5zM12 8v8M8 12h8"};function p(i,t,...e){let n=Object.assign(document.createElement(i),t);return n.append(...e),n}function B(i){let t=`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${wt[i]}"/></svg>`;return p("span",{innerHTML:t}).children[0]}var U="Course";var J="Course map",G="Previous",$="Next",V="Show the code",q="Hide the code",K="Not run yet. It runs when you run it, or any cell below it.",F=i=>`Continue: ${i}`,j="Python stopped, and is starting again. Your progress is saved.",Y="Python has stopped. Touch this page to start it again.",X="The course's server is not answering. Your progress is saved. Start the course again as you did before, with \u201Cvint\u201D or \u201Cmake lab\u201D, and go on in the page that opens.",Q="The course's server is not answering. Check your connection, then open the link that you started from, in this same browser. Your progress will be there.",Z=i=>`Python could not run this lesson (${i}). Check that Vint is installed, then reload the page.`,tt=i=>`There is no ${i} in this folder. Run \u201Cvint --copy-only\u201D to get it back.`;var x=class{node=p("nav",{className:"vint-nav"});notice=p("p",{className:"vint-nav-notice"});#t=p("a",{className:"vint-nav-continue",hidden:!0});#e=p("span",{className:"vint-nav-learner",translate:!1});code=p("button",{className:"vint-nav-code"});#o;#s;constructor(t,e,n){this.#o=t,this.#s=e;let{previous:o,next:s}=t.neighbours(e);this.map=R("map","Map",t.links.map,J),this.code.addEventListener("click",n),this.notice.setAttribute("role","status"),this.node.setAttribute("aria-label",U),this.node.append(this.map,o?R("previous",G,o.name,o.title):"",p("span",{className:"vint-nav-title"},e.title),this.#t,this.#e,this.code,s?R("next",$,s.name,s.title):"")}showLearner(t){this.#e.textContent=t}offerToContinue(t){let e=t&&this.#o.entryAt(t.link);this.#t.hidden=!e||e===this.#s||!this.#o.isStart(this.#s),this.#t.href=`./${t?.link}`,this.#t.textContent=F(e?.title??"")}showCode(t){et(this.code,"code",t?q:V)}};function R(i,t,e,n){let o=p("a",{className:`vint-nav-${i}`,href:`./${e}`,title:n});return et(o,i,t),o}function et(i,t,e){i.replaceChildren(B(t),p("span",{className:"vint-nav-label"},e))}var k=class{#t;#e;#o;constructor(t,e,n){this.#t=t,this.#e=e,this.#o=n}get#s(){let{widgets:t}=this.#t.content;return t.filter(({model:e})=>e.type==="code"&&e.sharedModel.getSource())}async open(t,e){let n=await nt(t),o=this.#n(n);for(let s of this.#s){if(e())return;let r=s.model.sharedModel.getSource();if(o&&=f(s.model,this.#e),n.includes(r.trimEnd())){let{outputs:a}=await u(t,"show_again",r.trimEnd());a.length&&this.#o(s,a)}else o?await this.#i(t,s):(s.model.outputs.fromJSON([]),s.model.executionCount=null,s.node.dataset.vintNotRun=K)}}catchUpTo(t,e){let{widgets:n}=this.#t.content;delete e.node.dataset.vintNotRun;for(let o of n.slice(0,Math.max(n.indexOf(e),0)))o.node.dataset.vintNotRun&&this.#i(t,o).catch(()=>{})}async isUntouched(t){return this.#n(await nt(t))}#n(t){return t.every(e=>this.#e.cells.includes(e))}async#i(t,e){delete e.node.dataset.vintNotRun;let n=e.model.sharedModel.getSource(),{outputs:o,count:s}=await g(t,n,{history:!0});e.isDisposed||this.#o(e,o,s)}};async function nt(i){return(await u(i,"history")).value.map(e=>e.trimEnd())}var bt=["wheel","touchstart","pointerdown","keydown"];function ot(i){try{return JSON.parse(sessionStorage.getItem(it(i))??"")}catch{}}function st(){let[i]=performance.getEntriesByType("navigation");return i?.type!=="navigate"}function xt(i,t){let{top:e}=t.getBoundingClientRect(),n=i.findIndex(o=>o.getBoundingClientRect().bottom>e+1);return{cell:n,offset:(i[n]?.getBoundingClientRect().top??e)-e}}var O=class{#t;#e;#o;constructor(t,e,n){this.#e=t.content,this.#o=it(e);let{viewportNode:o,outerNode:s}=t.content,r=new ResizeObserver(()=>this.#t?.());r.observe(o),r.observe(s),n.addEventListener("abort",()=>r.disconnect());let a=()=>{this.#t=void 0};for(let c of bt)t.node.addEventListener(c,a,{capture:!0,passive:!0,signal:n});s.addEventListener("scroll",()=>this.#i(),{signal:n})}holdHeading(t){let{node:e,outerNode:n}=this.#e;this.#n(()=>{let o=[...e.querySelectorAll(".jp-MarkdownCell :is(h1, h2, h3, h4)")].find(r=>(r.id||r.getAttribute("data-jupyter-id"))===t),s=this.#e.widgets[1];o?n.scrollTop+=this.#a(o)-12:s?.model.type==="code"?this.#s(s.node):n.scrollTop=0})}holdPosition({cell:t,offset:e}){this.#n(()=>{let n=this.#e.widgets[t]?.node;n&&(this.#e.outerNode.scrollTop+=this.#a(n)-e)})}#s(t){let{outerNode:e}=this.#e,n=t.querySelector(".vint-table")??t,o=Math.max(e.clientHeight-n.getBoundingClientRect().height,0);e.scrollTop+=this.#a(n)-o}#n(t){this.#t=t,t(),this.#i()}#i(){let{widgets:t,outerNode:e}=this.#e;if(!e.clientHeight)return;let n=t.map(({node:o})=>o);try{sessionStorage.setItem(this.#o,JSON.stringify(xt(n,e)))}catch{}}#a(t){let e=this.#e.outerNode.getBoundingClientRect();return t.getBoundingClientRect().top-e.top}};function it(i){return`vint-view:position:${i}`}var kt="application/vnd.jupyter.widget-view+json",Ot=3e3,St=3e3,Mt=500,Ct=1e3,S=class{state="asleep";#t=0;#e=!0;#o=!1;#s=0;#n=[];#i;#a;#p=new AbortController;#r;constructor(t,e,n,o){this.connect=o,this.#r=t,this.panel=e,this.entry=n;let{signal:s}=this.#p;this.scroller=new O(e,n.name,s),this.#a=n.laboratory?new k(e,n,this.#u.bind(this)):null,this.bar=new x(t.course,n,()=>t.toggleCode()),e.node.prepend(this.bar.node),e.node.append(this.bar.notice),window.addEventListener("resize",()=>e.fit(),{signal:s}),e.node.classList.add("vint-lesson",n.laboratory?"vint-laboratory":"vint-tables");let r=e.content.notebookConfig;r.windowingMode==="full"&&(e.content.notebookConfig={...r,windowingMode:"none"}),e.disposed.connect(()=>this.#p.abort()),e.disposed.connect(()=>e.toolbar.dispose()),s.addEventListener("abort",()=>this.#t++),window.addEventListener("pagehide",()=>this.#g(),{signal:s});let a=c=>c.persisted&&this.state!=="asleep"&&this.#l();window.addEventListener("pageshow",a,{signal:s}),this.#y(),this.#b(s),this.#h("asleep"),this.#x()}get#c(){return this.panel.context.sessionContext.session?.kernel??void 0}get#d(){return this.panel.content.widgets.filter(t=>f(t.model,this.entry))}wake(){this.state==="asleep"&&(this.#h("loading"),this.#l())}press(t){this.#i=t,["loading","live"].includes(this.state)&&this.#l()}beforeRunning(t){this.#c&&this.#a?.catchUpTo(this.#c,t)}showCode(t){let{layout:e,toolbar:n}=this.panel;this.bar.showCode(t),!t&&!this.entry.laboratory?n.parent=null:n.parent||e.insertWidget(0,n)}async save(){this.panel.context.model.dirty&&await this.panel.context.save()}async release(){let t=this.#c;if(!this.#a||this.state!=="live"||t?.status!=="idle")return;let e=this.panel.context.sessionContext,n=await this.#a.isUntouched(t);e.kernelPreference={...e.kernelPreference,shutdownOnDispose:n}}close(){this.#g(),this.panel.dispose()}lost(){!this.panel.isDisposed&&["loading","live"].includes(this.state)&&this.#f()}say(t){this.bar.notice.textContent!==t&&(this.bar.notice.textContent=t)}async#l(){let t=++this.#t,e=()=>t!==this.#t;try{await this.#r.connect(this);let n=this.#c;if(e())return;if(!n)throw new Error("The kernel has gone already.");await n.info,this.#x();let o=(await u(n,"learner")).value;if(e()||(this.bar.showLearner(o),this.#a?await this.#a.open(n,e):await this.#m(n,e),e()))return;for(let s of this.#d)s.node.classList.remove("vint-waiting");this.#h("live"),this.#w(),setTimeout(()=>e()||this.#r.preloadAfter(this),Mt)}catch(n){if(e())return;n instanceof m?this.#h("stopped",Z(n.message)):this.#f()}}async#m(t,e){let n=this.#d;for(let o=0;n.length&&!e();o++){let{top:s}=this.panel.content.outerNode.getBoundingClientRect(),r=n.findIndex(c=>c.node.getBoundingClientRect().bottom>s+1),[a]=n.splice(r,1);await this.#v(t,a,e),o||await at(a)}}async#v(t,e,n){if(e.isDisposed||!f(e.model,this.entry))return;let o=e.model.sharedModel.getSource(),{outputs:s,count:r}=await g(t,o,{history:!0}),[a]=N(s);if(this.#i&&a&&e===this.#d[0]&&!n()){let c=this.#i;this.#i=void 0,await u(t,"press",a,...c)}e.isDisposed||this.#u(e,s,r)}#u(t,e,n){let{model:o,node:s}=t;this.#n.push(...N(o.outputs.toJSON())),s.style.minHeight=`${s.offsetHeight}px`,o.trusted=!0,o.outputs.fromJSON(e),n&&(o.executionCount=n),s.classList.remove("vint-waiting"),at(t).then(()=>s.style.removeProperty("min-height"))}#g(){let t=this.#c;if(this.entry.laboratory||this.state==="asleep"||!t)return;let e=this.#d.flatMap(n=>N(n.model.outputs.toJSON()));u(t,"close_widgets",[...this.#n.splice(0),...e]).catch(()=>{})}async#w(){let t=this.#c;if(!(this.state!=="live"||this.#o||!t)){this.#o=!0;try{if(this.#r.onStatus||this.#r.course.isStart(this.entry)){let e=(await u(t,"status")).value;this.bar.showLearner(e.learner),this.bar.offerToContinue(e.onward),this.#r.onStatus?.(e)}else this.bar.showLearner((await u(t,"learner")).value)}catch(e){e instanceof m&&console.error(e)}finally{this.#o=!1}}}#y(){let{context:t,content:e}=this.panel,n=()=>JSON.stringify([...t.model.cells].map(a=>[a.type,a.sharedModel.getSource()]).filter(([,a])=>a)),o=n(),s=o,r=()=>{if(!this.panel.isDisposed){for(let{model:a,node:c}of e.widgets)c.classList.toggle("vint-ours",f(a,this.entry));t.model.dirty&&n()===o&&(t.model.dirty=!1)}};t.saveState.connect((a,c)=>{c==="started"&&(s=n()),c==="completed"&&(o=s)});for(let a of[t.model.contentChanged,t.model.stateChanged])a.connect(()=>queueMicrotask(r));r()}#b(t){let e=this.panel.context.sessionContext;e.kernelChanged.connect((o,{newValue:s})=>{s&&("commsOverSubshells"in s&&(s.commsOverSubshells="disabled"),this.state==="live"&&this.lost())}),e.sessionChanged.connect(()=>e.session||this.lost()),e.connectionStatusChanged.connect((o,s)=>{(s==="disconnected"||s==="connecting"&&this.state==="live")&&this.lost()}),e.statusChanged.connect((o,s)=>{s==="terminating"&&(this.#e=!1),["restarting","autorestarting","dead"].includes(s)&&this.lost(),clearTimeout(this.#s),!(s!=="idle"||this.#o)&&(this.#s=setTimeout(()=>this.#w(),Ct))});let n=()=>{this.#e=!0};for(let o of["pointermove","pointerdown","keydown"])this.panel.node.addEventListener(o,n,{capture:!0,passive:!0,signal:t})}async#f(){let t=++this.#t;this.#h("recovering",j),this.#x();let e=!1;for(let n=100;;n=e?200:Ot){if(await new Promise(r=>setTimeout(r,n)),t!==this.#t)return;let o=this.#c,s=o?.connectionStatus==="connected";if((!e||o&&!s)&&(e=await this.#r.serverAnswers()),t!==this.#t)return;if(!e)this.#h("stopped",this.#r.serverGone);else if(!this.#e)this.#h("stopped",Y);else if(!o||s&&!o.status.endsWith("restarting"))break}this.#e=!1,this.#h("loading",j),this.#l()}#x(){for(let t of this.#d)t.node.classList.add("vint-waiting")}#h(t,e=""){this.state=t,this.panel.node.dataset.vintState=t,this.say(e),this.#r.dismissDialogs()}};function at({node:i}){return new Promise(t=>{let e=()=>t(n.disconnect()),n=new ResizeObserver(([o])=>o.contentRect.height>20&&e());n.observe(i.querySelector(".jp-Cell-outputArea")??i),setTimeout(e,St)})}function N(i){return i.map(e=>e.data?.[kt]).flatMap(e=>e?.model_id??[])}var rt="vint-view:code",ct=900,M=class{onLesson;onStatus;#t=new Set;#e=!1;#o=Promise.resolve();#s=v(new URL(location.href),st());#n;#i;#a;#p;constructor(t,e,n,o,s){this.app=t,this.#i=e,this.#a=n,this.#p=s,this.course=o;let r=n.PageConfig.getOption("hubPrefix");this.serverGone=r?Q:X;try{this.#e=localStorage.getItem(rt)==="shown"}catch{}t.docRegistry.addWidgetExtension("Notebook",{createNew:a=>{a.context.ready.then(()=>this.#c(a))}}),t.restored.then(()=>{let a=[...this.#t].find(({entry:c})=>c.name===this.#s.name);a&&a.panel!==t.shell.currentWidget&&t.shell.activateById(a.panel.id),t.shell.currentChanged.connect(()=>this.#l()),t.shell.layoutModified?.connect(()=>this.#l()),(!a||a.panel===t.shell.currentWidget)&&this.#l()}),t.serviceManager.sessions.connectionFailure.connect(()=>this.#n?.lost()),n.Dialog.tracker.widgetAdded.connect(()=>setTimeout(()=>this.dismissDialogs())),n.NotebookActions.executionScheduled.connect((a,{notebook:c,cell:l})=>{[...this.#t].find(({panel:h})=>h.content===c)?.beforeRunning(l)});for(let a of["popstate","hashchange"])window.addEventListener(a,()=>{let c=v(new URL(location.href),a==="popstate");this.#n&&o.entry(c.name)&&this.open(c)});window.addEventListener("click",a=>this.#w(a),{capture:!0}),window.addEventListener("pointerdown",a=>this.#g(a),{capture:!0});for(let a of["keydown","dblclick","contextmenu"])window.addEventListener(a,c=>this.#b(c),{capture:!0})}get#r(){return!this.#e&&this.#n?.entry.laboratory===!1}get lesson(){return this.#n}toggleCode(){this.#e=!this.#e;try{localStorage.setItem(rt,this.#e?"shown":"hidden")}catch{}let{shell:t}=this.app;this.#e?t.layoutModified&&innerWidth>=ct&&t.expandLeft():this.#m(),this.#v()}connect(t){return this.#f(async()=>{let{panel:e,entry:n}=t;if(!e.isDisposed){for(let o of[...this.#t]){let s=d(o.panel.context.path)===d(e.context.path);o===t||!s||n.laboratory||o.entry.laboratory||(await o.save(),o.close())}await t.connect()}})}preloadAfter({entry:t,panel:e}){let{next:n}=this.course.neighbours(t);!n||n.laboratory||this.#p.load(d(e.context.path)+n.name,e)}async serverAnswers(){let{contents:t,sessions:e}=this.app.serviceManager;try{return await t.get("",{content:!1}),await e.refreshRunning(),!0}catch{return!1}}dismissDialogs(){let t=["recovering","stopped"].includes(this.#n?.state??"");this.#r&&t&&this.#a.Dialog.flush()}#c(t){let{context:e}=t,n=t.isDisposed?void 0:this.course.recognise(e),o=[...this.#t].some(s=>s.panel.context===e);if(n&&!o){let s=z(e,n,this.course,this.app.serviceManager),r=new S(this,t,n,s);this.onLesson?.(r),r.showCode(this.#e),this.#t.add(r),t.disposed.connect(()=>this.#t.delete(r)),this.#d(r)}else this.#p.discard(t);this.app.restored.then(()=>t===this.app.shell.currentWidget&&this.#l())}#d(t){if(!(this.#s.name===t.entry.name&&t.panel.isAttached))return t.scroller.holdHeading("");this.#y(t,this.#s),this.#s={name:t.entry.name,fragment:""},t.wake()}#l(){let t=this.app.shell.currentWidget;if(!t||t.context?.isReady===!1)return;let e=[...this.#t].find(n=>n.panel===t);e&&e!==this.#n&&((!this.#e||innerWidth<ct)&&this.#m(),e.panel.fit(),e.wake()),this.#n=e,_(!!e),this.#v()}#m(){this.app.shell.collapseLeft(),this.app.shell.collapseRight()}#v(){let{shell:t}=this.app,e=[...t.widgets("main")].filter(({id:s})=>!s.startsWith("launcher")),n=!!this.#n&&!this.#e,o=document.body.className;document.body.classList.toggle("vint-course",n),document.body.classList.toggle("vint-alone",n&&e.length<2);for(let s of this.#t)s.showCode(this.#e);document.body.className!==o&&lt(t)}#u({target:t}){let e=t instanceof Element?t.closest("a[href]"):null;if(!(e instanceof HTMLAnchorElement&&this.#n?.panel.node.contains(e))||e.origin!==location.origin||e.download)return;let n=v(new URL(e.href),!1),o=E(n.name,n.fragment).href===e.href,r=e.getAttribute("href")?.startsWith("#")?this.#n.entry.name:o?n.name:C(P(e));if(this.course.entry(r))return{link:e,address:E(r,n.fragment)}}#g(t){let e=this.#u(t);e&&(e.link.href=e.address.href)}#w(t){let e=this.#u(t)?.address;e&&(t.preventDefault(),t.stopPropagation(),t.ctrlKey||t.metaKey?window.open(e):this.open(v(e,!1),()=>A(e)))}open(t,e){let{name:n}=t,{app:o}=this;return this.#f(async()=>{let s=[...this.#t].find(({panel:h})=>h===o.shell.currentWidget);if(n===s?.entry.name)return this.#y(s,t);let r=d(s?.panel.context.path??"")+n,a;try{a=await o.serviceManager.contents.get(r,{content:!1})}catch{return s?.say(await this.serverAnswers()?tt(n):this.serverGone)}await s?.save(),await s?.release(),this.#s=t,e?.(),this.#p.claim(a),s&&(s.close(),D(o.shell,n));let c=I(o,this.#i,r),l=[...this.#t].find(h=>h.panel===c);l&&this.#d(l),await c.context.ready}).catch(console.warn)}#y(t,{name:e,fragment:n,returning:o,press:s}){let r=o&&ot(e);r?t.scroller.holdPosition(r):t.scroller.holdHeading(n),s&&t.press(s)}#b(t){let{target:e}=t;if(!this.#r||!(e instanceof Element)||!this.#n?.panel.node.contains(e)||e.closest(".jp-Editor"))return;(t instanceof KeyboardEvent&&t.key==="Enter"&&t.shiftKey||t.type==="contextmenu"||!e.closest(".jp-OutputArea"))&&t.stopPropagation()}#f(t){let e=this.#o.then(t);return this.#o=e.catch(()=>{}),e}};function lt(i){if(!i.node.matches(".jp-Notebook"))for(let t of i.children())lt(t);i.fit()}var dt=`/* biome-ignore-all lint/complexity/noImportantStyles: Jupyter and Lumino set some styles inline */

/* The bar. It lies in the lesson's padding: across the top, or down the side of a low window.
   A table takes the window's height, less --vint-bar. */

.vint-lesson {
  --vint-bar: 44px;
  --vint-nav-accent: #1d5c42;
  --vint-nav-on-accent: #fff;

  box-sizing: border-box;
  padding: var(--vint-bar) 0 0 !important;
}

[data-jp-theme-light="false"] .vint-lesson {
  --vint-nav-accent: #8fd3b0;
  --vint-nav-on-accent: #10241b;
}

.vint-nav {
  position: absolute;
  z-index: 10;
  inset: 0 0 auto;
  display: flex;
  align-items: center;
  box-sizing: border-box;
  height: 44px;
  padding: 0 max(0px, 50% - 504px);
  background: var(--jp-layout-color1);
  box-shadow: inset 0 -1px var(--jp-border-color2);
  color: var(--jp-ui-font-color1);
  font: 14px / 1.15 var(--jp-ui-font-family);
  white-space: nowrap;
}

.vint-nav :is(a, button):not([hidden]) {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  box-sizing: border-box;
  min-width: 44px;
  height: 44px;
  padding: 0 12px;
  border: 0;
  border-radius: 8px;
  background: none;
  color: inherit;
  font: inherit;
  text-decoration: none;
  cursor: pointer;
  touch-action: manipulation;
}

@media (hover: hover) {
  .vint-nav :is(a, button):not([hidden]):hover {
    background: color-mix(in srgb, currentcolor 9%, transparent);
  }
}

.vint-nav :is(a, button):focus-visible {
  outline: 2px solid var(--vint-nav-accent);
  outline-offset: -2px;
}

.vint-nav svg {
  width: 20px;
  height: 20px;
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
  border-block: 5px solid transparent;
  border-radius: 8px / 13px;
  background: var(--vint-nav-accent) padding-box;
  color: var(--vint-nav-on-accent);
  font-weight: 600;
  line-height: 34px;
}

.vint-nav-title,
.vint-nav-learner,
.vint-nav-continue {
  overflow: hidden;
  text-overflow: ellipsis;
}

.vint-nav-title {
  padding: 0 8px;
  font-weight: 600;
}

.vint-nav-learner {
  flex: 1 1 0;
  min-width: 0;
  color: var(--jp-ui-font-color2);
  text-align: end;
}

.vint-nav-learner:not(:empty) {
  min-width: 3em;
  padding: 0 4px;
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

/* The last section can come to the top, like any other. */
.vint-course .vint-tables .jp-Cell:last-child {
  min-height: calc(100svh - var(--vint-bar) - 56px);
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

/* The laboratory. */

.vint-laboratory [data-vint-not-run]::after {
  content: attr(data-vint-not-run);
  display: block;
  padding: 4px 8px;
  color: var(--jp-content-font-color2);
  font: italic 13px / 1.4 var(--jp-ui-font-family);
  text-align: end;
}

/* On a phone, a table has the whole view, and the page settles on a table or a section. */

@media (width < 640px), (height < 520px) {
  /* The icon alone shows, and a screen reader still has the words. */
  .vint-nav-label {
    position: absolute;
    clip-path: inset(50%);
  }

  .vint-nav-title {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    padding: 0 2px;
    font-size: 13px;
    white-space: normal;
  }

  .vint-nav-title:has(+ .vint-nav-continue:not([hidden])) {
    display: none;
  }

  .vint-course .vint-lesson .jp-WindowedPanel-viewport {
    padding-inline: 0 !important;
  }

  .vint-course .vint-lesson .jp-MarkdownCell .jp-RenderedMarkdown {
    padding: 0 14px;
  }

  .vint-course .vint-tables .jp-WindowedPanel-outer {
    scroll-snap-type: y proximity;
  }

  .vint-course .vint-tables .jp-Cell {
    scroll-snap-align: start;
  }

  .vint-course .vint-tables .jp-CodeCell {
    padding-top: 0 !important;
  }
}

@media (height < 520px) {
  .vint-lesson {
    --vint-bar: 0px;

    padding-left: 44px !important;
  }

  .vint-nav {
    inset: 0 auto 0 0;
    flex-direction: column;
    width: 44px;
    height: auto;
    padding: 0;
    box-shadow: inset -1px 0 var(--jp-border-color2);
  }

  .vint-nav .vint-nav-title,
  .vint-nav a.vint-nav-continue:any-link:not([hidden]) {
    display: none;
  }

  .vint-nav .vint-nav-learner {
    visibility: hidden;
    min-width: 0;
  }
}
`;var ht="vint-course",jt=["@jupyterlab/apputils","@jupyterlab/coreutils","@jupyterlab/docmanager","@jupyterlab/notebook","@jupyterlab/statedb","@lumino/widgets"],pt={};async function Rt(){let i=await Promise.all(jt.map(n=>Object.values(pt[n])[0].get())),t=Object.assign({},...i.map(n=>n())),e={id:`${ht}:plugin`,description:"Runs the Vint course's notebooks as they open, and shows them as lessons.",autoStart:!0,requires:[t.IDocumentManager],optional:[t.IStateDB],activate(n,o,s){let r=t.PageConfig.getOption("vintCourse");if(!r)return;document.head.append(Object.assign(document.createElement("style"),{textContent:dt}));let a=new y(n,o,s,t),c=new w(JSON.parse(r)),l=new M(n,o,t,c,a);dispatchEvent(new CustomEvent("vint-reader",{detail:l}))}};return()=>({__esModule:!0,default:e})}var ut=window;ut._JUPYTERLAB??={};ut._JUPYTERLAB[ht]={init(i){pt=i},get:Rt};})();
