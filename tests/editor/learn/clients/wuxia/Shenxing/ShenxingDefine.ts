import * as UE from 'ue';

export enum EShenxingStyle { Qinggong, Yizhan, Rumeng }

export interface IShenxingOrder {
    Serial: number;
    MapId: number;
    Dest: UE.Vector;
    Style: EShenxingStyle;
    MoveVer: number;
}

/** 超过这个距离（米）云雾挡不住地块加载 */
export const FAR_METERS = 100;
export const READY_GAPS = [5000, 5000, 10000, 20000, 40000];
