declare module 'virtual:solver' {
  export default function startSolver(): import('./messages.js').Answerer;
}
