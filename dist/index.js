export { check } from './bundle/index.js';
