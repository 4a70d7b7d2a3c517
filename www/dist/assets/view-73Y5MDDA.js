import{e as h}from"./chunk-3TSWEAJ3.js";function e(){return h("h1",{children:"why"})}export{e as default};
