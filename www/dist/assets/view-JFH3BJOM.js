import{e}from"./chunk-3TSWEAJ3.js";function h(){return e("h1",{children:"search"})}export{h as default};
