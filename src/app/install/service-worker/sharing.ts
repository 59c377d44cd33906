// Takes what another app shares, and holds it in memory until the page asks.

/** A browser may stop a worker that has nothing to wait for. */
const HOLD_MS = 30_000;

let shared: FormDataEntryValue[] = [];
let release: (() => void) | undefined;

export async function takeShare(event: FetchEvent, scope: string): Promise<Response> {
  shared = await event.request.formData().then(
    form => [...form.values()],
    () => [],
  );
  const held = new Promise<void>(resolve => setTimeout((release = resolve), HOLD_MS));
  const mine = shared;
  event.waitUntil(held.then(() => mine.splice(0)));
  return Response.redirect(`${scope}#/shared`, 303);
}

export function handOver({ ports: [port] }: ExtendableMessageEvent): void {
  port.postMessage(shared);
  release?.();
}
