const Stem = 'LoadingScreen';
export namespace Texts {
  export const Loading = { Show: `${Stem} show`, Hide: Stem + ' hide', Progress: `${Stem} progress` } as const;
}
export const enum BlackText { On = 'black on', Off = 'black off' }
export const Tags = { Teleport: 'TP_FLOW', Dialog: 'DLG' };
