import widestLine from './widest-line.js';

/** Unlike Ink's, this keeps no cache, which would grow with every new string. */
export default function measureText(text: string): {width: number; height: number} {
	return {width: widestLine(text), height: text === '' ? 0 : text.split('\n').length};
}
