import { runPeer } from '../proposals/peers.js';

/** The `answer` of LingRex, LingPy or DendroPy to one of the tasks in peer.py, and the `seconds` that it took. */
export const askPeer = (python, task, input) => runPeer(python, '../comparison/peer.py', input, task);
