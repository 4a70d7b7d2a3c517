import{e}from"./chunk-3TSWEAJ3.js";function o(){return e("h1",{children:"correct"})}export{o as default};
