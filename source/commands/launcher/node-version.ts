import manifest from '../../../package.json' with {type: 'json'};

function rankOf(version: string): number {
	const [major = 0, minor = 0] = version.split('.').map(Number);
	return major * 1000 + minor;
}

/** Says so, if this Node is older than `engines` allows. npm itself only warns. */
export function tooOldNode(): string | undefined {
	const lowest = manifest.engines.node.replace('>=', '');
	const {node} = process.versions;
	if (rankOf(node) >= rankOf(lowest)) return undefined;
	return `This is Node ${node}. Install Node ${lowest} or later.`;
}
