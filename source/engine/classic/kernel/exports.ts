// The kernel's entry: what the WebAssembly module exports.
export {evenRowsBound, oddThreatBound} from './bounds';
export {
	describeMove,
	describePosition,
	featureCount,
	featuresPerMove,
	moveFeatures,
	positionFeatures,
} from './features';
export {weightBytes, weights} from './network';
export {nodeCount, probe, stopped} from './search';
export {resetTable} from './table';
export {safeMoves, threatsOf} from './threats';
