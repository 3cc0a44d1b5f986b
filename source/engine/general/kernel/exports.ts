// The kernel's entry: what the WebAssembly module exports.
export {drop, startGame} from './game';
export {
	boundOfRoot,
	columnPlayedAt,
	describeColumn,
	describeRoot,
	safeColumnsOfRoot,
} from './inspection';
export {estimate} from './lookahead';
export {
	inputs,
	judgeBlocks,
	judgeInputs,
	networksOfEach,
	raterBlocks,
	raterInputs,
	weightBytes,
	weights,
} from './network';
export {nodeCount, stopped} from './nodes';
export {probe} from './search';
export {addWorkspace, clearWorkspace, enterWorkspace} from './workspace';
