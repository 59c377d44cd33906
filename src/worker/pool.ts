// The page's few workers, which all its boards share. A worker has one job at a time, so ending it hurts no other job.
import type { Reply, Request } from './messages.js';
import { importAnswerer, startWorker } from './source.js';

const MOST_WORKERS = 3;

export interface Task {
  /** Its tasks run one after another. */
  client: object;
  request: Request;
  onReply(reply: Reply): void;
}

/** Each worker, with the task that it has. */
const workers = new Map<Worker, Task | undefined>();
/** Those that have a worker or wait for one, and on a page with none, those that wait for the main thread. */
const tasks = new Set<Task>();
/** While there are any, one idle worker is kept for them. */
const clients = new Set<object>();
let noWorker = false;
let hasWarned = false;

/** All still works, so nothing else would tell a developer. */
function warnOfNoWorker(): void {
  if (!hasWarned)
    console.warn(
      "Flagstone's worker did not start, so its solver runs on the main thread and can block the page. A bundler or a " +
        'content security policy may need one more line: see "The worker" in flagstone/docs/embedding.md.',
    );
  hasWarned = true;
}

function runOnMainThread(task: Task): void {
  importAnswerer().then(
    // In a task of its own, so that the page is drawn first and a cancelled job never starts.
    ({ answer }) =>
      setTimeout(() => {
        warnOfNoWorker();
        if (tasks.delete(task)) void answer(task.request, task.onReply);
      }),
    error => {
      noWorker = false;
      if (tasks.delete(task)) task.onReply({ id: task.request.id, unloaded: String(error) });
    },
  );
}

function end(worker: Worker): void {
  worker.terminate();
  workers.delete(worker);
}

function onReply(worker: Worker, reply: Reply): void {
  const task = workers.get(worker);
  if (task?.request.id !== reply.id) return;
  if (!('progress' in reply)) {
    workers.set(worker, undefined);
    tasks.delete(task);
  }
  // It would remember the failed import.
  if ('unloaded' in reply) end(worker);
  task.onReply(reply);
  dispatch();
}

/** A policy can forbid a worker in two ways: by a throw here, or by an event later. */
function start(): Worker | undefined {
  try {
    const worker = startWorker();
    worker.onmessage = event => onReply(worker, event.data);
    worker.onerror = event => {
      event.preventDefault();
      if (!workers.has(worker)) return;
      end(worker);
      noWorker = true;
      dispatch();
    };
    workers.set(worker, undefined);
    return worker;
  } catch {
    noWorker = true;
    return undefined;
  }
}

const idleWorkers = (): Worker[] => [...workers].flatMap(([worker, task]) => (task ? [] : worker));

function dispatch(): void {
  for (const task of tasks) {
    if ([...workers.values()].some(running => running?.client === task.client)) continue;
    const worker = idleWorkers()[0] ?? (noWorker || workers.size >= MOST_WORKERS ? undefined : start());
    if (worker) {
      workers.set(worker, task);
      worker.postMessage(task.request);
    } else if (noWorker) runOnMainThread(task);
  }
  idleWorkers().slice(Math.min(clients.size, 1)).forEach(end);
  if (!clients.size) noWorker = false;
}

export function submit(task: Task): void {
  clients.add(task.client);
  tasks.add(task);
  dispatch();
}

/** Starts a worker before it is needed, unless there is one. If that fails, the first job will say so. */
export function warmUp(client: object): void {
  clients.add(client);
  if (!workers.size && !noWorker) start()?.postMessage({ id: 0, job: 'warm' });
}

/** Drops a client's tasks. Ending a worker is the only way to stop one. A client that is `leaving` has no more. */
export function dropTasks(client: object, leaving: boolean): void {
  for (const task of tasks) if (task.client === client) tasks.delete(task);
  for (const [worker, task] of workers) if (task?.client === client) end(worker);
  if (leaving) clients.delete(client);
  dispatch();
}
