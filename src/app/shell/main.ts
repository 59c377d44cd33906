import 'virtual:palette.css';
import './base.css';
import { App } from './app.js';

customElements.define('flagstone-app', App);
