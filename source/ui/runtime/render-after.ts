// Ink does not export its reconciler.
import reconciler from '../../../node_modules/ink/build/reconciler.js';

/**
 * Does the work, and renders what it has changed before returning. Ink's `rerender` would do that
 * too, but it also renders every `Box` and `Text` again, changed or not.
 */
export function renderAfter(work: () => void): void {
	reconciler.flushSyncFromReconciler(work);
}
