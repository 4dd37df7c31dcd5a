- id: plainlink
  name: plainlink
  description: Removes trackers and redirect wrappers from the links in documents.
  entry: plainlink --write
  language: node
  files: &documents (?i)\.(mdx?|markdown|mdown|[rq]md|x?html?|xml|opml|rss|atom|[ct]sv|tab|json[cl]?|ndjson|re?st|adoc|asciidoc|te?xt)$
  require_serial: true
- id: plainlink-check
  name: plainlink --check
  description: Fails if a link in a document has a tracker or a redirect wrapper.
  entry: plainlink --check
  language: node
  files: *documents
  require_serial: true
