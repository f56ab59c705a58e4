// The generated messages use Node's Buffer, so the bundler hands them this one.
export { Buffer } from 'buffer/index.js';
