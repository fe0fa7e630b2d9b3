export class TeleportCoverHelper {
  static async Cover(msg: Notify): Promise<void> {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '[Tp] 选择遮挡方式', ['useLoading', useLoading]);
    if (useLoading) {
      await ControllerHolder.LoadingController.OpenLoadingViewAsync();
    } else if (msg.black) {
      await ControllerHolder.BlackScreenController.AddAsync('Teleport');
    } else if (distance > Limit) {
      Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '[Tp] 无缝传送距离超限 => uiload', ['米', distance]); // is: loading_promoted
      await this.PromoteAsync();
    } else {
      this.MaskView.Show();
      Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '[Tp] 无缝遮罩 ON'); // is: seamless_mask_opened
    }
  }
  static async Uncover(): Promise<void> {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '[Tp] 开始撤除遮挡');
    this.MaskView.Hide();
    ControllerHolder.BlackScreenController.Remove('Teleport');
    await ControllerHolder.LoadingController.CloseLoadingViewAsync();
  }
}
