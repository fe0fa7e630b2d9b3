export class Log {
  static CheckInfo(): boolean { return true; }
  static Info(module: ELogModule, author: ELogAuthor, message: string, ...pairs: [string, unknown][]): void {
    console.log(`[${++serial}][I][${module}][${author}] ${message} ${pairs.map(format).join('')}`);
  }
}
