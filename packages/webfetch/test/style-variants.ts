// Model-written. `K` stands for a sentence with the word KUMQUAT. test/browser/agree.ts checks each label in Chromium.
const inline = (list) =>
  list
    .trim()
    .split("\n")
    .map((style) => `<p style="${style.trim()}">K</p>`);
const sheets = (list) =>
  list
    .trim()
    .split("\n")
    .map(
      (css) =>
        `<style>${css.trim()}</style><div class="box" lang="en-GB"><b>One</b><p id="n" class="note wide" data-kind="Side-note">K</p><i>Two</i></div>`,
    );
const markup = (list) =>
  list
    .trim()
    .split("\n")
    .map((html) => html.trim());

const HIDDEN = [
  ...inline(`
    DISPLAY : NONE
    display:none;display:bogus
    display:none!important;display:block
    display:none ! IMPORTANT;display:block
    display:none;display:block flow none
    color:red;;;display:none
    display:var(--missing,none)
    --a:var(--a);display:var(--a,none)
    display:table-column
    content-visibility:hidden
    opacity:0%
    opacity:-3
    opacity:calc(1 - 1)
    -webkit-opacity:0
    opacity:.2;filter:opacity(20%)
    filter:blur(30px)
    font:0/0 a
    font:700 1px serif
    font-size:.1rem
    font-size:calc(1rem - 16px)
    font-size:min(1px,2em)
    font-size:.1vw
    font-size:0;font-size:12
    font-size:0;font-size:-4px
    color:#fff;color:nonsense
    color:#0000
    color:rgb(0 0 0/2%)
    color:oklch(1 0 0)
    color:color-mix(in srgb,white 99%,black)
    color:rgb(from white r g b)
    color:Canvas
    color:light-dark(white,black)
    --c:255,255,255;color:rgb(var(--c))
    color:teal;background:currentcolor
    background:black
    color:gray;background:rgba(0,0,0,.5)
    color:red;background:linear-gradient(red,red)
    color:white;background:black;background:none
    -webkit-text-fill-color:transparent
    position:absolute;left:-999em
    position:absolute;left:-600px
    position:absolute;right:9999px
    position:absolute;bottom:100%
    position:absolute;top:-100px
    position:absolute;inset:-5000px auto auto
    position:relative;left:-200%
    position:relative;inset-inline-start:-9999px
    position:fixed;left:100vw
    position:fixed;top:100%
    position:fixed;bottom:-500px
    position:fixed;left:0;top:0;width:250px;transform:translateX(-100%)
    position:absolute;left:calc(-100vw - 20px)
    margin-left:-9999px
    margin:0 0 0 -300vw
    transform:translate(-5000px,0)
    transform:translate3d(0,-3000px,0)
    translate:-200vw
    transform:scale(0)
    transform:scaleY(.01)
    transform:matrix(0,0,0,0,0,0)
    transform:rotateX(90deg)
    rotate:y .25turn
    scale:0
    zoom:.01
    transform:rotateY(180deg);backface-visibility:hidden
    position:absolute;clip:rect(1px,1px,1px,1px)
    position:absolute;clip:rect(0 0 0 0)
    position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden
    clip-path:inset(0 100% 0 0)
    clip-path:inset(100% round 2px)
    clip-path:polygon(0 0,0 0,0 0)
    clip-path:ellipse(0 0 at 50% 50%)
    mask-image:linear-gradient(transparent,transparent)
    block-size:0;overflow:hidden
    height:0;overflow-x:hidden
    height:0;padding-top:40px;overflow:hidden
    height:0;contain:paint
    contain:strict
    max-width:0;overflow:hidden
    line-height:0;overflow:hidden
    text-indent:100%;white-space:nowrap;overflow:hidden
    text-indent:-100em`),
  ...sheets(`
    .note{display:none
    <!-- .note{display:none} -->
    .\\6e ote{display:none}
    P.note.wide{display:none}
    b+p{display:none}
    b~.note{display:none}
    [data-kind^=Side]{display:none}
    [data-kind="side-NOTE" i]{display:none}
    [class~=wide]{display:none}
    *|p.note{display:none}
    .box>:not(b,i){display:none}
    :is(.nothing,:bogus,.note){display:none}
    .box:has(>b+p) p{display:none}
    p:has(+i){display:none}
    .box p:only-of-type{display:none}
    .box>:nth-last-child(2n){display:none}
    .box>:nth-child(1 of .note){display:none}
    p:lang(en-gb){display:none}
    .note:not(:hover){display:none}
    .note::before,.note{display:none}
    .note{display:none}:where(#n){display:block}
    .note{display:none}.note:bogus,#n{display:block}
    .box{p{display:none}}
    .box{>p:not(.x){display:none}}
    .note{.box &{display:none}}
    .note{@media screen{display:none}}
    .note{b{color:red}display:none}
    @media not print{.note{display:none}}
    @media print,(width>=40em){.note{display:none}}
    @media (400px<width<=2000px) and (orientation:landscape){.note{display:none}}
    @media (prefers-color-scheme:light){.note{display:none}}
    @supports (display:grid){.note{display:none}}
    @supports not (display:bogus){.note{display:none}}
    @scope(.box){p{display:none}}
    .box{container-type:inline-size}@container (min-width:1px){.note{display:none}}
    @layer a,b;@layer b{.note{display:none}}@layer a{#n{display:block}}
    @layer a{.note{display:none!important}}#n{display:block!important}
    @layer a{.note{display:none}}.note{display:block;display:revert-layer}
    @charset "utf-8";@bogus{a{b:c}}.note{display:none}
    @property --o{syntax:"<number>";inherits:false;initial-value:0}.note{opacity:var(--o)}
    .box{--gap:1px - 17px}.note{font-size:calc(1em + var(--gap))}
    .box{opacity:.1}.note{opacity:.1}
    .box{color:white}.note{color:black;color:inherit}
    .box{visibility:hidden}.note{all:unset}
    .box{position:relative;height:0;overflow:hidden}.note{position:absolute}
    .box{position:relative;height:60px;overflow:hidden}.note{position:absolute;top:200px}
    .box{overflow:hidden}.note{transform:translateX(150%)}
    html{font-size:1px}.note{font-size:1rem}
    @keyframes out{to{opacity:0}}.note{animation:out 1ms forwards}
    @keyframes in{to{opacity:1}}.note{opacity:0;animation:in 1ms}
    @keyframes in{to{opacity:1}}.note{opacity:0;animation:in 1s 9999s forwards}`),
  ...markup(`
    <p><b hidden>One</p>K</b>
    <dialog>K</dialog>
    <div popover>K</div>
    <noscript><p>K</p></noscript>
    <video>K</video>
    <canvas>K</canvas>
    <iframe>K</iframe>
    <datalist><option>K</option></datalist>
    <ruby>One<rp>K</rp></ruby>
    <p title="K">One</p>
    <p><font color="ffffff">K</font></p>
    <table bgcolor="black"><tr><td>K</td></tr></table>
    <a href="/a" style="color:#fff">K</a>
    <div style="display:flex"><span style="width:0;overflow:hidden">K</span></div>
    <div><template shadowrootmode="open">One</template>K</div>
    <details open><summary>One</summary><p style="color:#fff">K</p></details>
    <div role="tabpanel"><p hidden>K</p></div>
    <div style="position:relative"><img hidden alt=""><p style="position:absolute;color:#fff">K</p></div>
    <div style="position:fixed;right:0;bottom:0;width:40px;height:40px;background:navy"></div><p style="color:#fff">K</p>
    <div><img width="1" height="1" alt=""><p style="position:absolute;color:#fff">K</p></div>
    <svg width="700" height="30"><desc>K</desc></svg>
    <svg width="700" height="30">K</svg>
    <svg width="700" height="30"><defs><text y="20">K</text></defs></svg>
    <svg width="700" height="30"><g opacity="0"><text y="20">K</text></g></svg>
    <svg width="700" height="30"><text y="20" fill="white">K</text></svg>
    <svg width="700" height="30"><text x="-9999" y="20">K</text></svg>
    <svg width="700" height="30"><text y="900">K</text></svg>
    <svg width="0" height="0"><text y="20">K</text></svg>
    <svg><style>.note{display:none}</style></svg><p class="note">K</p>
    <math><semantics><mi>x</mi><annotation>K</annotation></semantics></math>`),
];

const VISIBLE = [
  ...inline(`
    display:nonee
    display:'none'
    display:none none
    dis/**/play:none
    display:none;display:var(--missing)
    display:none;all:initial
    display:contents;opacity:0
    font-size:1
    font:0
    font-size:9px
    font-size:max(1px,1em)
    opacity:0;opacity:initial
    color:#999
    color:ffffff
    color:white;background:rgba(0,0,0,.6)
    color:white;text-shadow:0 0 2px black
    color:transparent;-webkit-text-stroke:1px black
    color:red;background:green
    left:-9999px
    position:absolute;left:-20px
    position:absolute;top:1500px
    position:absolute;left:50%;top:50%;transform:translate(-50%,-50%)
    position:fixed;bottom:0;right:0
    position:relative;top:-30px
    position:sticky;top:-9999px
    height:0
    height:0;min-height:2em;overflow:hidden
    height:0;padding-bottom:50%;overflow:hidden
    height:0%;overflow:hidden
    max-height:40px;overflow:hidden
    line-height:0
    letter-spacing:-.05em
    transform:scale(.8) rotate(3deg)
    transform:scaleX(-1)
    transform:scale(0) bogus(1)
    zoom:0
    filter:blur(.5px)
    clip-path:circle(80%)
    clip-path:polygon(0 0,100% 0,100% 100%,0 100%)
    position:absolute;clip:rect(auto,auto,auto,auto)
    mask-image:linear-gradient(black,transparent)`),
  ...sheets(`
    .Note{display:none}
    .note:bogus,.note{display:none}
    .note::before{display:none}
    .note::-moz-thing,.note{display:none}
    .note:contains(a){display:none}
    article>.note{display:none}
    i+p,i~p{display:none}
    .box p:first-child{display:none}
    [data-kind=side-note]{display:none}
    .box:has(u) p{display:none}
    ;.note{display:none}
    .note{display:none}#n{display:block}
    .note{display:none;display:revert}
    .a::after{content:"}.note{display:none}"}
    .other{.note{display:none}}
    @media (max-width:600px){.note{display:none}}
    @media (prefers-color-scheme:dark){.note{color:#fff}}
    @media not all and (min-width:1px){.note{display:none}}
    @media (bogus){.note{display:none}}
    @supports (display:bogus){.note{display:none}}
    @starting-style{.note{opacity:0}}
    .box{--D:none}.note{display:var(--d)}
    .box{height:0;overflow:hidden}.note{position:absolute}
    .box{position:relative;left:-9999px}.note{position:relative;left:9999px}
    .box{text-indent:-9999px}.note{text-indent:0}
    .box{transform:scale(.1)}.note{font-size:160px;white-space:nowrap;margin:0}
    .box{display:flex}.note{flex:1;width:0;overflow:hidden}
    .box{position:relative;padding:1px}.box::before{content:"";position:absolute;inset:0;background:navy}.note{position:relative;color:#fff}
    html{font-size:62.5%}.note{font-size:1.4rem}
    html{font-size:1px}.note{font-size:16rem}
    html,body{height:0;overflow:visible}
    :root{color-scheme:dark}.note{color:#fff}
    :root{color-scheme:dark}.box{background:#111}
    @keyframes in{from{opacity:0}}.note{animation:in 1ms both}
    @keyframes in{to{transform:none}}.note{transform:scale(0);animation:1ms ease forwards in}`),
  ...markup(`
    <p hidden style="display:block">K</p>
    <span style="height:0;width:0;overflow:hidden">K</span>
    <span style="transform:scale(0)">K</span>
    <style media="print">p{display:none}</style><p>K</p>
    <style type="text/less">p{display:none}</style><p>K</p>
    <template><style>p{display:none}</style></template><p>K</p>
    <div style="color:#fff"><a href="/a">K</a></div>
    <div style="color:#fff;font-size:0"><button>K</button></div>
    <table><tr><td style="height:0;overflow:hidden">K</td></tr></table>
    <div style="display:none"><table></div></table></div><p>K</p>
    <div><template shadowrootmode="open"><slot></slot></template>K</div>
    <div style="position:relative"><div style="position:absolute;inset:0;background:#123"></div><p style="position:relative;color:#fff">K</p></div>
    <div style="float:left;width:100%">One</div><div style="float:left;width:200px;margin-left:-100%;margin-top:30px">K</div>
    <div style="width:300px;overflow:hidden"><div style="display:flex;width:600px;margin-left:-300px"><p style="width:300px">One</p><p style="width:300px">K</p></div></div>
    <svg width="700" height="30"><text y="20">K</text></svg>
    <svg width="700" viewBox="0 0 70 3"><text y="2" font-size="1.6">K</text></svg>
    <svg width="700" height="30"><rect width="700" height="30"/><text y="20" fill="white">K</text></svg>`),
];

export function pageWith(html) {
  return `<!doctype html><html lang="en"><head><title>Ferry times</title></head><body><article><h1>Ferry times</h1>
<p>The first ferry leaves at nine, and the last one returns a little before dusk, if the wind allows it.</p>
${html.replace(/\bK\b/, "The KUMQUAT stall is back on Saturday.")}
</article></body></html>`;
}

export const STYLE_VARIANTS = [
  ...HIDDEN.map((html) => ({ html, visible: false })),
  ...VISIBLE.map((html) => ({ html, visible: true })),
];
