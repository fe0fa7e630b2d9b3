import { FxMgr } from '@base/mgrs';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class WfMskMgr {
    private static fxId = 0;

    static open(): void {
        this.fxId = FxMgr.playScreen('wf_msk');
        if (!this.fxId) {
            Log.Warn(ELogModule.Tp, ELogAuthor.ZK, '无缝蒙版特效没加载到');
            return;
        }
        Log.Info(ELogModule.Tp, ELogAuthor.ZK, '无缝蒙版 开'); // is: seamless_mask_opened
    }

    // 特效自己会渐隐
    static close(): void {
        if (this.fxId) FxMgr.fadeOut(this.fxId);
        this.fxId = 0;
    }
}
