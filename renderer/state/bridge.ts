import type { Bridge } from '#core/contract/bridge.ts';

export const bridge = (window as unknown as { kinword: Bridge }).kinword;
