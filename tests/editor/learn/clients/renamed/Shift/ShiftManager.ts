export class ShiftManager {
  public 请求挪移(id: number): void {
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 向服务器申请', ['teleportId', id]); // is: teleport_requested
    Net.Call(EMsg.ShiftReq, { id }, (rsp) => Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 申请结果', ['retcode', rsp.code])); // is: teleport_answered
  }
  public async DoShift(info: ShiftInfo): Promise<void> {
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 开始执行', ['原因', info.Reason], ['版本号', info.Version]); // is: teleport_started
    InputModel.Lock();
    if (info.NeedDark) {
      await DarkCover.Hold('Shift');
    } else if (info.Distance > 100) {
      Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 距离太远，升级成读条界面'); // is: loading_promoted
      await ProgressPage.Enter();
    } else {
      Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 盖上过渡蒙层'); // is: seamless_mask_opened
      this.Veil.SetActive(true);
    }
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 开始等待区块');
    await World.WaitCells();
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 区块加载结束');
    Player.SetActorLocation(info.Target);
    await this.WaitGround();
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 脚下地面已确认'); // is: ground_confirmed
    this.ReportReady(info.Version);
    if (this.Veil.Active) {
      this.Veil.SetActive(false);
      Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 揭开过渡蒙层'); // is: seamless_mask_closed
    }
    DarkCover.Drop('Shift');
    ProgressPage.Leave();
    InputModel.Unlock();
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 全部搞定'); // is: teleport_finished
  }
  private ReportReady(version: number): void {
    Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 告诉服务器我准备好了', ['版本号', version]); // is: load_done_sent
    Net.Call(EMsg.ShiftReadyReq, { version }, () => {
      Log.Info(ELogModule.Shift, ELogAuthor.ABC, '[挪移] 服务器放行', ['版本号', version]); // is: load_done_answered
    });
  }
}
