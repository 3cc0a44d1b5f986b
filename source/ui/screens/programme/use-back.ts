import {useNavigation} from '../../shell/navigation.js';

/** A screen that a command opened on has none below it, and goes back to the Learn menu. */
export function useBack(): () => void {
	const {close, replace} = useNavigation();
	return close ?? ((): void => replace('learn', {}));
}
