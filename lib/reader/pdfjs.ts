// The viewer components find the core library in a global that it sets, so it has to load first.
export { AnnotationEditorType, AnnotationMode, TouchManager } from 'pdfjs-dist';
export {
  DownloadManager,
  EventBus,
  FindState,
  LinkTarget,
  PDFFindController,
  PDFLinkService,
  PDFViewer,
  RenderingStates,
  SpreadMode,
} from 'pdfjs-dist/web/pdf_viewer.mjs';
