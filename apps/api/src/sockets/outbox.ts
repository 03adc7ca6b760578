// A system call pushes the server's code out of the processor's caches. So the updates of all the
// rooms in a commit are worked out first, and only then written.

let writes: (() => void)[] = [];

/** Whatever is sent to a socket goes through here, which keeps it in order. */
export function whenWriting(write: () => void): void {
  if (writes.push(write) === 1) process.nextTick(writeAll);
}

function writeAll(): void {
  const due = writes;
  writes = [];
  for (const write of due) write();
}
