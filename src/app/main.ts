import { App } from './shell/app.js';

customElements.define('flagstone-app', App);
