import{e}from"./chunk-3TSWEAJ3.js";function u(){return e("h1",{children:"survey"})}export{u as default};
