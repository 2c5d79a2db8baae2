import { Encoder } from 'cbor-x/encode';

/**
 * CBOR (RFC 8949), which every version of Node and Electron reads alike. With these options maps, sets and typed arrays
 * get their registered tags, and the library's own extensions are off.
 */
export const cbor = new Encoder({
  useRecords: false,
  mapsAsObjects: true,
  variableMapSize: true,
  tagUint8Array: true,
  copyBuffers: true,
});
