import{e}from"./chunk-3TSWEAJ3.js";function f(){return e("h1",{children:"files"})}export{f as default};
