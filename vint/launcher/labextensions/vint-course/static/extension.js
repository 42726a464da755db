"use strict";(()=>{AbortSignal.any??=s=>{let t=new AbortController;for(let e of s)e.aborted&&t.abort(e.reason),e.addEventListener("abort",()=>t.abort(e.reason),{signal:t.signal});return t.signal};var w=class{#t;constructor(t){this.#t=t,this.links=t.links,this.start=t.lessons[0]}entry(t){return this.#t.notebooks.find(({name:e})=>e===t.split("/").at(-1))}entryAt(t){return this.entry(t.split("#")[0])}recognise({path:t,model:e}){let n=this.entry(t);return n&&[...e.cells].some(o=>f(o,n))?n:void 0}neighbours({name:t}){let{lessons:e}=this.#t,n=e.indexOf(t),o=i=>n<0?void 0:this.entry(e[n+i]??"");return{previous:o(-1),next:o(1)}}isStart({name:t}){return t===this.start}};function f(s,t){return s.type==="code"&&t.cells.includes(s.sharedModel.getSource())}function d(s){return s.slice(0,s.lastIndexOf("/")+1)}function A(s){let t=s.initialize.bind(s);return s.initialize=async()=>!1,t}function P(s){let t=s.save.bind(s),e;s.save=async()=>{for(;e;)if(await e,s.isDisposed||!s.model.dirty)return;e=t().finally(()=>e=void 0),await e}}function L(s){history.pushState=History.prototype[s?"replaceState":"pushState"]}function I(s){History.prototype.pushState.call(history,null,"",s)}function W(s){return JSON.parse(s.dataset.commandlinkerArgs??"{}").path??s.pathname}var H={ref:"_noref"};function D({shell:s},t,e){return t.openOrReveal(e,"Notebook",void 0,s.layoutModified?{}:H)}function z(s,t,e){let{IsAttached:n}=e.Widget.Flag,o=!1;return s.docRegistry.addWidgetExtension("Notebook",{createNew:i=>{o&&i.setFlag(n)}}),(i,a)=>{a.node.dispatchEvent(new FocusEvent("focus")),o=!0;let r=t.openOrReveal(i,"Notebook",void 0,H);return o=!1,r.clearFlag(n),r}}async function U(s,{context:t,node:e}){let n=`notebook:${t.path}`,o=await s?.fetch(n);o&&(await s?.remove(n),e.addEventListener("focusin",()=>s?.save(n,o),{once:!0}))}function B(s,t){let e=document.querySelector("#jp-title h1");if(e){e.textContent=t.replace(/\.ipynb$/,"");for(let n of[...s.widgets("menu")])n.node.querySelector(".jp-NotebookTrustedStatus")&&n.dispose();document.body.classList.add("vint-moved-on")}}var y=class{#t;#e;#n;#s;#o;constructor(t,e,n,o){this.#e=t,this.#n=e,this.#s=n,this.#o=z(t,e,o)}async load(t,e){try{await this.#e.serviceManager.contents.get(t,{content:!1})}catch{return}if(e!==this.#e.shell.currentWidget||this.#n.findWidget(t,null))return;this.#i();let n=this.#o(t,e);n.content.notebookConfig={...n.content.notebookConfig,windowingMode:"none"},this.#t=n,e.disposed.connect(()=>this.discard(n)),await U(this.#s,n)}claim(t){let e=this.#t?.context.contentsModel;(e?.path!==t.path||e.last_modified!==t.last_modified)&&this.#i(),this.#t=void 0}discard(t){t===this.#t&&this.#i()}#i(){this.#t?.isAttached||this.#t?.dispose(),this.#t=void 0}};function j(s){return s.slice(d(s).length)}function v(s,t){return{name:j(s.searchParams.get("path")??s.pathname),fragment:gt(s),returning:t}}function gt({hash:s}){try{return decodeURIComponent(s.slice(1))}catch{return""}}function R(s,t){let e=new URL(location.href);return e.pathname.endsWith(".ipynb")?e.pathname=d(e.pathname)+s:e.searchParams.set("path",d(e.searchParams.get("path")??"")+s),e.hash=t,e}var wt=["stream","display_data","execute_result","error"],yt=`import os, sys
sys.path.sort(key=lambda entry: os.path.abspath(entry) == os.getcwd())
from vint.launcher.page import answer`,m=class extends Error{};function bt({kernelspecs:{specs:s}}){return{name:s&&!("python3"in s.kernelspecs)?s.default:"python3"}}function G(s,t,e,n){let o=s.sessionContext,i=A(o),a=()=>[...n.sessions.running()].find(({path:l})=>t.laboratory?l===s.path:d(l)===d(s.path)&&e.entry(l)?.laboratory===!1)?.kernel;async function r(){a()||await n.sessions.refreshRunning();let l=a();return l?{id:l.id}:bt(n)}async function c(){if(o.session?.kernel)return;let l=await r();if(!i)return void await o.changeKernel(l);let p={shouldStart:!0,autoStartDefault:!0,shutdownOnDispose:!1};o.kernelPreference={...o.kernelPreference,...p,...l};let E=i;i=void 0,await E()}return async()=>{await(navigator.locks?.request("vint-kernel",c)??c())}}async function g(s,t,{history:e}){let n=[],o=s.requestExecute({code:t,store_history:e,stop_on_error:!1});o.onIOPub=({header:a,content:r})=>{wt.includes(a.msg_type)&&n.push({...r,output_type:a.msg_type})};let{content:i}=await o.done;return{outputs:n,count:i.execution_count,failed:i.status!=="ok"}}async function u(s,t,...e){let n=JSON.stringify(JSON.stringify([t,...e])),o=`exec(${JSON.stringify(`${yt}
answer(${n})`)}, {})`,{outputs:i,failed:a}=await g(s,o,{history:!1});if(a)throw new m(i.at(-1)?.evalue);return{value:(i.pop()?.data?.["application/json"]).value,outputs:i}}var xt={previous:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",map:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",code:"M8 7l-5 5 5 5M16 7l5 5-5 5",home:"M3 11l9-8 9 8M5 9.5V20h5v-6h4v6h5V9.5",moon:"M20 14.5A8.5 8.5 0 1 1 9.5 4a6.8 6.8 0 0 0 10.5 10.5z",sun:"M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",cards:"M10 4h10v15H10zM10 6.5L3.5 8l3 13 7.5-2M15 9l1.8 2.5L15 14l-1.8-2.5z",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",target:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 12h.01",chart:"M4 4v16h16M8 15l4-5 3 3 5-7",person:"M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21a8 6 0 0 1 16 0",install:"M5 4h14v16H5zM12 8v8M8 12h8"};function h(s,t,...e){let n=Object.assign(document.createElement(s),t);return n.append(...e),n}function J(s){let t=`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${xt[s]}"/></svg>`;return h("span",{innerHTML:t}).children[0]}var $="Course";var q="Course map",K="Previous",V="Next",F="Show the code",Y="Hide the code",X="Not run yet. It runs when you run it, or any cell below it.",Q=s=>`Continue: ${s}`,N="Python stopped, and is starting again. Your progress is saved.",Z="Python has stopped. Touch this page to start it again.",tt="The course's server is not answering. Your progress is saved. Start the course again as you did before, with \u201Cvint\u201D or \u201Cmake lab\u201D, and go on in the page that opens.",et="The course's server is not answering. Check your connection, then open the link that you started from, in this same browser. Your progress will be there.",nt=s=>`Python could not run this lesson (${s}). Check that Vint is installed, then reload the page.`,st=s=>`There is no ${s} in this folder. Run \u201Cvint --copy-only\u201D to get it back.`;var x=class{node=h("nav",{className:"vint-nav"});notice=h("p",{className:"vint-nav-notice"});#t=h("a",{className:"vint-nav-continue",hidden:!0});#e=h("span",{className:"vint-nav-learner",translate:!1});code=h("button",{className:"vint-nav-code"});#n;#s;constructor(t,e,n){this.#n=t,this.#s=e;let{previous:o,next:i}=t.neighbours(e);this.map=T("map","Map",t.links.map,q),this.code.addEventListener("click",n),this.notice.setAttribute("role","status"),this.node.setAttribute("aria-label",$),this.node.append(this.map,o?T("previous",K,o.name,o.title):"",h("span",{className:"vint-nav-title"},e.title),this.#t,this.#e,this.code,i?T("next",V,i.name,i.title):"")}showLearner(t){this.#e.textContent=t}offerToContinue(t){let e=t&&this.#n.entryAt(t.link);this.#t.hidden=!e||e===this.#s||!this.#n.isStart(this.#s),this.#t.href=`./${t?.link}`,this.#t.textContent=Q(e?.title??"")}showCode(t){ot(this.code,"code",t?Y:F)}};function T(s,t,e,n){let o=h("a",{className:`vint-nav-${s}`,href:`./${e}`,title:n});return ot(o,s,t),o}function ot(s,t,e){s.replaceChildren(J(t),h("span",{className:"vint-nav-label"},e))}var k=class{#t;#e;#n;constructor(t,e){this.#t=t,this.#e=e,this.#n=this.#s,P(t);let n=this.#n;t.saveState.connect((o,i)=>{i==="started"&&(n=this.#s),i==="completed"&&(this.#n=n,t.model.dirty=this.#s!==n)})}get#s(){let e=[...this.#t.model.cells].map(n=>[n.type,n.sharedModel.getSource()]);return JSON.stringify(e.filter(([,n])=>n))}ignoreOutputs(){let{model:t}=this.#t;t.dirty&&this.#s===this.#n&&(t.dirty=!1)}async save(){this.#t.model.dirty&&await this.#t.save()}async catchUp(){let t=this.#t;return!((await this.#e.get(t.path,{content:!1})).last_modified!==t.contentsModel?.last_modified)||t.isDisposed||t.model.dirty?!1:(await t.revert(),this.#n=this.#s,this.ignoreOutputs(),!0)}};var O=class{#t;#e;#n;constructor(t,e,n){this.#t=t,this.#e=e,this.#n=n}get#s(){let{widgets:t}=this.#t.content;return t.filter(({model:e})=>e.type==="code"&&e.sharedModel.getSource())}async open(t,e){let n=await it(t),o=this.#o(n);for(let i of this.#s){if(e())return;let a=i.model.sharedModel.getSource();if(o&&=f(i.model,this.#e),n.includes(a.trimEnd())){let{outputs:r}=await u(t,"show_again",a.trimEnd());r.length&&this.#n(i,r)}else o?await this.#i(t,i):(i.model.outputs.fromJSON([]),i.model.executionCount=null,i.node.dataset.vintNotRun=X)}}catchUpTo(t,e){let{widgets:n}=this.#t.content;delete e.node.dataset.vintNotRun;for(let o of n.slice(0,Math.max(n.indexOf(e),0)))o.node.dataset.vintNotRun&&this.#i(t,o).catch(()=>{})}async isUntouched(t){return this.#o(await it(t))}#o(t){return t.every(e=>this.#e.cells.includes(e))}async#i(t,e){delete e.node.dataset.vintNotRun;let n=e.model.sharedModel.getSource(),{outputs:o,count:i}=await g(t,n,{history:!0});e.isDisposed||this.#n(e,o,i)}};async function it(s){return(await u(s,"history")).value.map(e=>e.trimEnd())}var Ot=["wheel","touchstart","pointerdown","keydown"];function at(s){try{return JSON.parse(sessionStorage.getItem(ct(s))??"")}catch{}}function rt(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"}function St(s,t){let{top:e}=t.getBoundingClientRect(),n=s.findIndex(o=>o.getBoundingClientRect().bottom>e+1);return{cell:n,offset:(s[n]?.getBoundingClientRect().top??e)-e}}var S=class{#t;#e;#n;constructor(t,e,n){this.#e=t.content,this.#n=ct(e);let{viewportNode:o,outerNode:i}=t.content,a=new ResizeObserver(()=>this.#t?.());a.observe(o),a.observe(i),n.addEventListener("abort",()=>a.disconnect());let r=()=>{this.#t=void 0};for(let c of Ot)t.node.addEventListener(c,r,{capture:!0,passive:!0,signal:n});i.addEventListener("scroll",()=>this.#i(),{signal:n})}holdHeading(t){let{node:e,outerNode:n}=this.#e;this.#o(()=>{let o=[...e.querySelectorAll(".jp-MarkdownCell :is(h1, h2, h3, h4)")].find(a=>(a.id||a.getAttribute("data-jupyter-id"))===t),i=this.#e.widgets[1];o?n.scrollTop+=this.#a(o)-12:i?.model.type==="code"?this.#s(i.node):n.scrollTop=0})}holdPosition({cell:t,offset:e}){this.#o(()=>{let n=this.#e.widgets[t]?.node;n&&(this.#e.outerNode.scrollTop+=this.#a(n)-e)})}#s(t){let{outerNode:e}=this.#e,n=t.querySelector(".vint-table")??t,o=Math.max(e.clientHeight-n.getBoundingClientRect().height,0);e.scrollTop+=this.#a(n)-o}#o(t){this.#t=t,t(),this.#i()}#i(){let{widgets:t,outerNode:e}=this.#e;if(!e.clientHeight)return;let n=t.map(({node:o})=>o);try{sessionStorage.setItem(this.#n,JSON.stringify(St(n,e)))}catch{}}#a(t){let e=this.#e.outerNode.getBoundingClientRect();return t.getBoundingClientRect().top-e.top}};function ct(s){return`vint-view:position:${s}`}var Mt="application/vnd.jupyter.widget-view+json",Ct=3e3,Et=3e3,jt=500,Rt=1e3,Nt=500,Tt=1e3,M=class{state="asleep";#t=0;#e=!0;#n=!1;#s=0;#o=[];#i;#a;#p=new AbortController;#r;constructor(t,e,n,o){this.connect=o,this.#r=t,this.panel=e,this.entry=n;let{signal:i}=this.#p;this.edits=new k(e.context,t.app.serviceManager.contents),this.scroller=new S(e,n.name,i),this.#a=n.laboratory?new O(e,n,this.#u.bind(this)):null,this.bar=new x(t.course,n,()=>t.toggleCode()),e.node.prepend(this.bar.node),e.node.append(this.bar.notice);let a=()=>this.state==="live"&&this.say("");e.node.addEventListener("click",a,{capture:!0,signal:i}),window.addEventListener("resize",()=>e.fit(),{signal:i}),e.node.classList.add("vint-lesson",n.laboratory?"vint-laboratory":"vint-tables");let r=e.content.notebookConfig;r.windowingMode==="full"&&(e.content.notebookConfig={...r,windowingMode:"none"}),e.disposed.connect(()=>this.#p.abort()),e.disposed.connect(()=>e.toolbar.dispose()),i.addEventListener("abort",()=>this.#t++),window.addEventListener("pagehide",()=>this.#v(),{signal:i});let c=l=>l.persisted&&this.state!=="asleep"&&this.#c();window.addEventListener("pageshow",c,{signal:i}),this.#b(),n.laboratory&&this.#w(i),this.#y(i),this.#h("asleep"),this.#x()}get#l(){return this.panel.context.sessionContext.session?.kernel??void 0}get#d(){return this.panel.content.widgets.filter(t=>f(t.model,this.entry))}wake(){this.state==="asleep"&&(this.#h("loading"),this.#c())}press(t){this.#i=t,["loading","live"].includes(this.state)&&this.#c()}beforeRunning(t){this.#l&&this.#a?.catchUpTo(this.#l,t)}showCode(t){let{layout:e,toolbar:n}=this.panel;this.bar.showCode(t),!t&&!this.entry.laboratory?n.parent=null:n.parent||e.insertWidget(0,n)}async release(){let t=this.#l;if(!this.#a||this.state!=="live"||t?.status!=="idle")return;let e=this.panel.context.sessionContext,n=await this.#a.isUntouched(t);e.kernelPreference={...e.kernelPreference,shutdownOnDispose:n}}close(){this.#v(),this.panel.dispose()}lost(){!this.panel.isDisposed&&["loading","live"].includes(this.state)&&this.#k()}say(t){this.bar.notice.textContent!==t&&(this.bar.notice.textContent=t)}async#c(){let t=++this.#t,e=()=>t!==this.#t;try{await this.#r.connect(this);let n=this.#l;if(e())return;if(!n)throw new Error("The kernel has gone already.");await n.info,this.#x();let o=(await u(n,"learner")).value;if(e()||(this.bar.showLearner(o),this.#a?await this.#a.open(n,e):await this.#f(n,e),e()))return;for(let i of this.#d)i.node.classList.remove("vint-waiting");this.#h("live"),this.#g(),setTimeout(()=>e()||this.#r.preloadAfter(this),Nt)}catch(n){if(e())return;n instanceof m?this.#h("stopped",nt(n.message)):this.#k()}}async#f(t,e){let n=this.#d;for(let o=0;n.length&&!e();o++){let{top:i}=this.panel.content.outerNode.getBoundingClientRect(),a=n.findIndex(c=>c.node.getBoundingClientRect().bottom>i+1),[r]=n.splice(a,1);await this.#m(t,r,e),o||await lt(r).then(()=>_t(r))}}async#m(t,e,n){if(e.isDisposed||!f(e.model,this.entry))return;let o=e.model.sharedModel.getSource(),{outputs:i,count:a}=await g(t,o,{history:!0}),[r]=_(i);if(this.#i&&r&&e===this.#d[0]&&!n()){let c=this.#i;this.#i=void 0,await u(t,"press",r,...c)}e.isDisposed||this.#u(e,i,a)}#u(t,e,n){let{model:o,node:i}=t;this.#o.push(..._(o.outputs.toJSON())),i.style.minHeight=`${i.offsetHeight}px`,o.trusted=!0,o.outputs.fromJSON(e),n&&(o.executionCount=n),i.classList.remove("vint-waiting"),lt(t).then(()=>i.style.removeProperty("min-height"))}#v(){let t=this.#l;if(this.entry.laboratory||this.state==="asleep"||!t)return;let e=this.#d.flatMap(n=>_(n.model.outputs.toJSON()));u(t,"close_widgets",[...this.#o.splice(0),...e]).catch(()=>{})}async#g(){let t=this.#l;if(!(this.state!=="live"||this.#n||!t)){this.#n=!0;try{if(this.#r.onStatus||this.#r.course.isStart(this.entry)){let e=(await u(t,"status")).value;this.bar.showLearner(e.learner),this.bar.offerToContinue(e.onward),this.#r.onStatus?.(e)}else this.bar.showLearner((await u(t,"learner")).value)}catch(e){e instanceof m&&console.error(e)}finally{this.#n=!1}}}#w(t){let e=async()=>this.state==="live"&&await this.edits.save(),n=async()=>{await new Promise(o=>setTimeout(o,Rt)),this.state==="live"&&await this.edits.catchUp()&&this.#c()};window.addEventListener("blur",()=>e().catch(()=>{}),{signal:t}),window.addEventListener("focus",()=>n().catch(()=>{}),{signal:t})}#b(){let{context:t,content:e}=this.panel,n=()=>{if(!this.panel.isDisposed){for(let{model:o,node:i}of e.widgets)i.classList.toggle("vint-ours",f(o,this.entry));this.edits.ignoreOutputs()}};for(let o of[t.model.contentChanged,t.model.stateChanged])o.connect(()=>queueMicrotask(n));n()}#y(t){let e=this.panel.context.sessionContext;e.kernelChanged.connect((o,{newValue:i})=>{i&&("commsOverSubshells"in i&&(i.commsOverSubshells="disabled"),this.state==="live"&&this.lost())}),e.sessionChanged.connect(()=>e.session||this.lost()),e.connectionStatusChanged.connect((o,i)=>{(i==="disconnected"||i==="connecting"&&this.state==="live")&&this.lost()}),e.statusChanged.connect((o,i)=>{i==="terminating"&&(this.#e=!1),["restarting","autorestarting","dead"].includes(i)&&this.lost(),clearTimeout(this.#s),!(i!=="idle"||this.#n)&&(this.#s=setTimeout(()=>this.#g(),Tt))});let n=()=>{this.#e=!0};for(let o of["pointermove","pointerdown","keydown"])this.panel.node.addEventListener(o,n,{capture:!0,passive:!0,signal:t})}async#k(){let t=++this.#t;this.#h("recovering",N),this.#x();let e=!1;for(let n=100;;n=e?200:Ct){if(await new Promise(a=>setTimeout(a,n)),t!==this.#t)return;let o=this.#l,i=o?.connectionStatus==="connected";if((!e||o&&!i)&&(e=await this.#r.serverAnswers()),t!==this.#t)return;if(!e)this.#h("stopped",this.#r.serverGone);else if(!this.#e)this.#h("stopped",Z);else if(!o||i&&!o.status.endsWith("restarting"))break}this.#e=!1,this.#h("loading",N),this.#c()}#x(){for(let t of this.#d)t.node.classList.add("vint-waiting")}#h(t,e=""){this.state=t,this.panel.node.dataset.vintState=t,this.say(e),this.#r.dismissDialogs()}};function lt({node:s}){return new Promise(t=>{let e=()=>t(n.disconnect()),n=new ResizeObserver(([o])=>o.contentRect.height>20&&e());n.observe(s.querySelector(".jp-Cell-outputArea")??s),setTimeout(e,Et)})}async function _t({node:s}){let t=performance.now()+jt;for(;s.querySelector('.vint-table[data-busy="true"]')&&performance.now()<t;)await new Promise(e=>setTimeout(e,20))}function _(s){return s.map(e=>e.data?.[Mt]).flatMap(e=>e?.model_id??[])}var dt="vint-view:code",ht=900,C=class{onLesson;onStatus;#t=new Set;#e=!1;#n=Promise.resolve();#s=v(new URL(location.href),rt());#o;#i;#a;#p;constructor(t,e,n,o,i){this.app=t,this.#i=e,this.#a=n,this.#p=i,this.course=o;let a=n.PageConfig.getOption("hubPrefix");this.serverGone=a?et:tt;try{this.#e=localStorage.getItem(dt)==="shown"}catch{}t.docRegistry.addWidgetExtension("Notebook",{createNew:r=>{r.context.ready.then(()=>this.#l(r))}}),t.restored.then(()=>{let r=[...this.#t].find(({entry:c})=>c.name===this.#s.name);r&&r.panel!==t.shell.currentWidget&&t.shell.activateById(r.panel.id),t.shell.currentChanged.connect(()=>this.#c()),t.shell.layoutModified?.connect(()=>this.#c()),(!r||r.panel===t.shell.currentWidget)&&this.#c()}),t.serviceManager.sessions.connectionFailure.connect(()=>this.#o?.lost()),n.Dialog.tracker.widgetAdded.connect(()=>setTimeout(()=>this.dismissDialogs())),n.NotebookActions.executionScheduled.connect((r,{notebook:c,cell:l})=>{[...this.#t].find(({panel:p})=>p.content===c)?.beforeRunning(l)});for(let r of["popstate","hashchange"])window.addEventListener(r,()=>{let c=v(new URL(location.href),r==="popstate");this.#o&&o.entry(c.name)&&this.open(c)});window.addEventListener("click",r=>this.#g(r),{capture:!0}),window.addEventListener("pointerdown",r=>this.#v(r),{capture:!0});for(let r of["keydown","dblclick","contextmenu"])window.addEventListener(r,c=>this.#b(c),{capture:!0})}get#r(){return!this.#e&&this.#o?.entry.laboratory===!1}get lesson(){return this.#o}toggleCode(){this.#e=!this.#e;try{localStorage.setItem(dt,this.#e?"shown":"hidden")}catch{}let{shell:t}=this.app;this.#e?t.layoutModified&&innerWidth>=ht&&t.expandLeft():this.#f(),this.#m()}connect(t){return this.#y(async()=>{let{panel:e,entry:n}=t;if(!e.isDisposed){for(let o of[...this.#t]){let i=d(o.panel.context.path)===d(e.context.path);o===t||!i||n.laboratory||o.entry.laboratory||(await o.edits.save(),o.close())}await t.connect()}})}preloadAfter({entry:t,panel:e}){let{next:n}=this.course.neighbours(t);!n||n.laboratory||this.#p.load(d(e.context.path)+n.name,e)}async serverAnswers(){let{contents:t,sessions:e}=this.app.serviceManager;try{return await t.get("",{content:!1}),await e.refreshRunning(),!0}catch{return!1}}dismissDialogs(){let t=["recovering","stopped"].includes(this.#o?.state??"");this.#r&&t&&this.#a.Dialog.flush()}#l(t){let{context:e}=t,n=t.isDisposed?void 0:this.course.recognise(e),o=[...this.#t].some(i=>i.panel.context===e);if(n&&!o){let i=G(e,n,this.course,this.app.serviceManager),a=new M(this,t,n,i);this.onLesson?.(a),a.showCode(this.#e),this.#t.add(a),t.disposed.connect(()=>this.#t.delete(a)),this.#d(a)}else this.#p.discard(t);this.app.restored.then(()=>t===this.app.shell.currentWidget&&this.#c())}#d(t){if(!(this.#s.name===t.entry.name&&t.panel.isAttached))return t.scroller.holdHeading("");this.#w(t,this.#s),this.#s={name:t.entry.name,fragment:""},t.wake()}#c(){let t=this.app.shell.currentWidget;if(!t||t.context?.isReady===!1)return;let e=[...this.#t].find(n=>n.panel===t);e&&e!==this.#o&&((!this.#e||innerWidth<ht)&&this.#f(),e.panel.fit(),e.wake()),this.#o=e,L(!!e),this.#m()}#f(){this.app.shell.collapseLeft(),this.app.shell.collapseRight()}#m(){let{shell:t}=this.app,e=[...t.widgets("main")].filter(({id:i})=>!i.startsWith("launcher")),n=!!this.#o&&!this.#e,o=document.body.className;document.body.classList.toggle("vint-course",n),document.body.classList.toggle("vint-alone",n&&e.length<2);for(let i of this.#t)i.showCode(this.#e);document.body.className!==o&&pt(t)}#u({target:t}){let e=t instanceof Element?t.closest("a[href]"):null;if(!(e instanceof HTMLAnchorElement&&this.#o?.panel.node.contains(e))||e.origin!==location.origin||e.download)return;let n=v(new URL(e.href),!1),o=R(n.name,n.fragment).href===e.href,a=e.getAttribute("href")?.startsWith("#")?this.#o.entry.name:o?n.name:j(W(e));if(this.course.entry(a))return{link:e,address:R(a,n.fragment)}}#v(t){let e=this.#u(t);e&&(e.link.href=e.address.href)}#g(t){let e=this.#u(t)?.address;e&&(t.preventDefault(),t.stopPropagation(),t.ctrlKey||t.metaKey?window.open(e):this.open(v(e,!1),()=>I(e)))}open(t,e){let{name:n}=t,{app:o}=this;return this.#y(async()=>{let i=[...this.#t].find(({panel:p})=>p===o.shell.currentWidget);if(n===i?.entry.name)return this.#w(i,t);let a=d(i?.panel.context.path??"")+n,r;try{r=await o.serviceManager.contents.get(a,{content:!1})}catch(p){let E=At(p)&&await this.serverAnswers();return i?.say(E?st(n):this.serverGone)}await i?.edits.save(),await i?.release(),this.#s=t,e?.(),this.#p.claim(r),i&&(i.close(),B(o.shell,n));let c=D(o,this.#i,a),l=[...this.#t].find(p=>p.panel===c);l&&this.#d(l),await c.context.ready}).catch(console.warn)}#w(t,{name:e,fragment:n,returning:o,press:i}){let a=o&&at(e);a?t.scroller.holdPosition(a):t.scroller.holdHeading(n),i&&t.press(i)}#b(t){let{target:e}=t;if(!this.#r||!(e instanceof Element)||!this.#o?.panel.node.contains(e)||e.closest(".jp-Editor"))return;(t instanceof KeyboardEvent&&t.key==="Enter"&&t.shiftKey||t.type==="contextmenu"||!e.closest(".jp-OutputArea"))&&t.stopPropagation()}#y(t){let e=this.#n.then(t);return this.#n=e.catch(()=>{}),e}};function At(s){return s.response?.status===404}function pt(s){if(!s.node.matches(".jp-Notebook"))for(let t of s.children())pt(t);s.fit()}var ut=`/* biome-ignore-all lint/complexity/noImportantStyles: Jupyter and Lumino set some styles inline */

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
`;var ft="vint-course",Lt=["@jupyterlab/apputils","@jupyterlab/coreutils","@jupyterlab/docmanager","@jupyterlab/notebook","@jupyterlab/statedb","@lumino/widgets"],mt={};async function It(){let s=await Promise.all(Lt.map(n=>Object.values(mt[n])[0].get())),t=Object.assign({},...s.map(n=>n())),e={id:`${ft}:plugin`,description:"Runs the Vint course's notebooks as they open, and shows them as lessons.",autoStart:!0,requires:[t.IDocumentManager],optional:[t.IStateDB],activate(n,o,i){let a=t.PageConfig.getOption("vintCourse");if(!a)return;document.head.append(Object.assign(document.createElement("style"),{textContent:ut}));let r=new y(n,o,i,t),c=new w(JSON.parse(a)),l=new C(n,o,t,c,r);dispatchEvent(new CustomEvent("vint-reader",{detail:l}))}};return()=>({__esModule:!0,default:e})}var vt=window;vt._JUPYTERLAB??={};vt._JUPYTERLAB[ft]={init(s){mt=s},get:It};})();
