// No message reaches a worker while it searches, so the search keeps an eye on a sign.

/** A shared word that is set or, where no memory can be shared, a blob's address that is revoked. */
export type StopSign = Int32Array | string;

/** A look at a blob is a round trip to another process, so it is taken only so often. */
const MS_BETWEEN_LOOKS = 25;

export function canShareMemory(): boolean {
  return typeof SharedArrayBuffer !== 'undefined';
}

export function newSign(): StopSign {
  return canShareMemory()
    ? new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    : URL.createObjectURL(new Blob());
}

/** This also frees it. */
export function raise(sign: StopSign): void {
  if (typeof sign === 'string') URL.revokeObjectURL(sign);
  else Atomics.store(sign, 0, 1);
}

function isRevoked(address: string): boolean {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** The function tells whether the sign is raised, and is cheap on average. */
export function watch(sign: StopSign): () => boolean {
  if (typeof sign !== 'string') return () => Atomics.load(sign, 0) !== 0;
  let isRaised = false;
  let lastLook = performance.now();
  return () => {
    if (isRaised || performance.now() - lastLook < MS_BETWEEN_LOOKS) return isRaised;
    isRaised = isRevoked(sign);
    lastLook = performance.now();
    return isRaised;
  };
}
