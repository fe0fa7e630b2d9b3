export enum CoverKind { Black, Loading, SeamlessMask }
export class CoverStack extends System {
  constructor() { super('Covers'); }
  show(kind: CoverKind): void {
    this.trace(`shown ${CoverKind[kind]}`); // is: loading_opened black_opened seamless_mask_opened
  }
  hide(kind: CoverKind): void {
    this.trace('hidden', { kind }); // is: loading_closed black_closed seamless_mask_closed
  }
}
