import { afterEach, expect, test, vi } from "vitest";
import { keepAwake } from "./wakeLock";

afterEach(() => void vi.unstubAllGlobals());

const settled = () => new Promise((resolve) => setTimeout(resolve));

class Lock extends EventTarget {
  released = false;
  async release() {
    this.released = true;
    this.dispatchEvent(new Event("release"));
  }
}

function browser({ needsATap }: { needsATap: boolean }) {
  const page = new EventTarget();
  const locks: Lock[] = [];
  let isTapping = false;
  const request = async () => {
    if (needsATap && !isTapping) throw new Error("NotAllowedError");
    locks.unshift(new Lock());
    return locks[0];
  };
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const tap = async () => {
    await settled();
    isTapping = true;
    for (const kind of ["touchend", "click"]) page.dispatchEvent(new Event(kind));
    isTapping = false;
    await settled();
  };
  return { locks, tap, held: () => locks.filter((lock) => !lock.released).length };
}

test("WebKit is asked on a tap, and on the next one after the lock is lost", async () => {
  const { locks, tap, held } = browser({ needsATap: true });
  const stop = keepAwake();
  await tap();
  await tap();
  expect(locks.length).toBe(1);
  await locks[0]?.release();
  expect(held()).toBe(0);
  await tap();
  expect(held()).toBe(1);
  stop();
  await tap();
  expect(held()).toBe(0);
});

test("a lost lock is asked for again at once", async () => {
  const { locks, held } = browser({ needsATap: false });
  keepAwake();
  await settled();
  await locks[0]?.release();
  await settled();
  expect(held()).toBe(1);
});

test("a lock that is granted after the table is left is given back", async () => {
  const { locks, held } = browser({ needsATap: false });
  keepAwake()();
  await settled();
  expect([locks.length, held()]).toEqual([1, 0]);
});
