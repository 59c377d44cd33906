/** The share of pixels that plainly differ between two screenshots of one size. The page decodes them. */
export function shareThatDiffers(page, ...screenshots) {
  return page.evaluate(
    async files => {
      const [a, b] = await Promise.all(
        files.map(async bytes => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let differing = 0;
      for (let at = 0; at < a.length; at += 4)
        if ([0, 1, 2].some(channel => Math.abs(a[at + channel] - b[at + channel]) > 24)) differing++;
      return differing / (a.length / 4);
    },
    screenshots.map(file => [...file]),
  );
}
