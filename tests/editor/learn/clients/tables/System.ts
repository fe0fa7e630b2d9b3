export abstract class System {
  protected constructor(private readonly label: string) {}
  protected trace(message: string, fields: Record<string, unknown> = {}): void {
    Log.Info(ELogModule.Game, ELogAuthor.ABC, `${this.label}: ${message}`, ...Object.entries(fields));
  }
}
