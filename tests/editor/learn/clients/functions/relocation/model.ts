export type Transition = 'instant' | 'dip' | 'screen';

export interface Jump {
    readonly id: number;
    readonly transition: Transition;
    readonly to: Vec3;
    readonly distance: number;
    readonly epoch: number;
    readonly masked: boolean;
}

export type Cleanup = () => void | Promise<void>;

export const MAX_INSTANT_DISTANCE = 100;
export const RESEND_AFTER_MS = [5_000, 5_000, 10_000, 20_000, 40_000] as const;

export const noop: Cleanup = () => undefined;
