import fs from 'node:fs';

/** Reads a file of any size a piece at a time. Each piece overwrites the one before. */
export function eachPiece(file: string, size: number, use: (piece: Buffer) => void): void {
  const [descriptor, buffer] = [fs.openSync(file, 'r'), Buffer.allocUnsafeSlow(size)];
  try {
    for (let read; (read = fs.readSync(descriptor, buffer));) use(buffer.subarray(0, read));
  } finally {
    fs.closeSync(descriptor);
  }
}
