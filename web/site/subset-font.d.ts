// The package has no types of its own, and those in @types lack `dropTables`.
declare module 'subset-font' {
  function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: 'sfnt' | 'woff2'; dropTables: string[] },
  ): Promise<Buffer>;
  export = subsetFont;
}
