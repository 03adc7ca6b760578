// A system call pushes the rules' code out of the processor's caches, and under load that costs
// more than running it. So each turn of the event loop reads from all its sockets, then decides
// all their commands, and writes only once it has worked out everything there is to say.

let reading: Promise<void> | undefined;
let writes: (() => void)[] = [];

/** Settles once every socket that had something to say in this turn has been read. */
export function afterReading(): Promise<void> {
  reading ??= new Promise((resolve) => {
    setImmediate(() => {
      reading = undefined;
      resolve();
    });
  });
  return reading;
}

/** Whatever is sent to a socket goes through here, which keeps it in order. */
export function whenWriting(write: () => void): void {
  if (writes.push(write) === 1) process.nextTick(writeAll);
}

function writeAll(): void {
  const due = writes;
  writes = [];
  for (const write of due) write();
}
