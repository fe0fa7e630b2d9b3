export class FarmLoadingView {
    public Refresh(): void {
        Log.Info(ELogModule.Farm, ELogAuthor.ABC, '[Farm] 打开加载界面');
    }
}
