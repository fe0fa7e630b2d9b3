import * as UE from 'ue';

export enum Evt {
    TpNtf,
    TpCoverOk,
    TpLanded,
    TpEnd,
    BlkAdd,
    BlkDel,
    LdShow,
    LdHide,
    LdShown,
    RdyAck,
    FallOut,
}

export enum TpKind { Wf = 1, Ld = 2, Blk = 3 }

export interface TpData {
    sn: number;
    kind: TpKind;
    scnId: number;
    pos: UE.Vector;
    mvVer: number;
    useMsk: boolean;
}
