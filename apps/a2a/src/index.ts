export { main } from './main.ts';
export { type Server, type ServerOptions, serve } from './server.ts';
