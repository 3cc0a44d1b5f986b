// Ink as it is published: vitest.config.ts leaves this file, and so its imports, to Node.
import reconciler from '../../../node_modules/ink/build/reconciler.js';

export const stockRenderAfter = reconciler.flushSyncFromReconciler;
export * as stockInk from 'ink';
export {default as stockWidth} from 'string-width';
export {default as StockOutput} from '../../../node_modules/ink/build/output.js';
