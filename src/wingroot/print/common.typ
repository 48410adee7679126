// What every kit shares. A game's template begins:
//   #import "/print/common.typ": *
//   #show: kit
// Everything fits the part of the page that A4 and Letter have in common.

#let data = json(bytes(sys.inputs.kit))
#let contents = data.contents

#let ink = rgb("#2b2419")
#let faint = rgb("#6a5d45")
#let oxblood = rgb("#8c2f24")
#let navy = rgb("#24406b")
#let tint = rgb("#f7f1df")
#let page-width = 7.5in
#let page-height = 9.9in

#let tag(label) = box(
  baseline: 0.12em,
  inset: (x: 0.22em, y: 0.14em),
  radius: 1pt,
  fill: if label == "printed" { ink },
  stroke: (paint: if label == "house" { oxblood } else { ink }, thickness: 0.4pt, dash: if label == "house" { "densely-dotted" }),
  text(size: 0.8em, weight: "bold", fill: (printed: white, reading: navy, house: oxblood).at(label), upper(label.first())),
)

// Boxes to cross off.
#let boxes(count, size: 9pt) = range(count).map(_ => box(width: size, height: size, stroke: 0.5pt + ink, baseline: 15%)).join(h(1.5pt) + sym.zws)

#let inch-mark = box(width: 1in, height: 5pt, stroke: (left: 0.5pt, right: 0.5pt, bottom: 0.5pt))

// Starts a page of its own.
#let leaf(title, note: none) = {
  pagebreak(weak: true)
  heading(level: 1, title)
  if note != none { block(below: 8pt, text(size: 9pt, fill: faint, note)) }
}

// Pieces edge to edge, as many to a page as fit, with cut marks in the margin round them.
#let cut-out(pieces, width, height) = {
  let (across, down) = (calc.floor((page-width + 0.001in) / width), calc.floor((page-height - 0.3in) / height))
  for batch in pieces.chunks(across * down) {
    let (columns, rows) = (calc.min(across, batch.len()), calc.ceil(batch.len() / across))
    block(breakable: false, above: 12pt, below: 12pt, {
      for at in range(columns + 1) {
        for dy in (-9pt, rows * height + 2pt) { place(dx: at * width, dy: dy, line(length: 7pt, angle: 90deg, stroke: 0.3pt)) }
      }
      for at in range(rows + 1) {
        for dx in (-9pt, columns * width + 2pt) { place(dx: dx, dy: at * height, line(length: 7pt, stroke: 0.3pt)) }
      }
      grid(columns: (width,) * columns, rows: (height,) * rows, stroke: 0.2pt + luma(70%), ..batch)
    })
  }
}

#let quick-reference = {
  block(text(size: 26pt, smallcaps(data.title)))
  block(text(fill: faint)[#if data.sheet == "" [This is on none of the sheets: we made it up, to join their games together.] else [From the sheet #emph(data.sheet), in our own words.]
    #tag("printed") is printed on the sheet,
    #tag("reading") is our reading of it, and #tag("house") is a house rule, which we or you made up.])
  block(width: 100%, inset: 7pt, fill: tint, enum(..data.primer))
  set text(size: 8.2pt)
  set par(spacing: 0.55em, leading: 0.45em)
  columns(2, gutter: 16pt, {
    let before = (id: none, section: none)
    for clause in data.clauses {
      if clause.section != before.section { heading(level: 2, clause.section) }
      let id = if clause.id not in (before.id, clause.section) { strong(clause.id) }
      block(grid(columns: (24pt, 1fr), id, [#tag(clause.label) #clause.text]))
      before = clause
    }
  })
}

#let kit(body) = {
  let (width, height) = if data.paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }
  set document(title: "Wingroot: " + data.title)
  set text(font: "Libertinus Serif", size: 10pt, fill: ink)
  set page(
    width: width,
    height: height,
    margin: (x: (width - page-width) / 2, y: (height - page-height) / 2),
    footer-descent: 15%,
    footer: context text(size: 8pt, fill: faint)[Wingroot · #data.title · #counter(page).display() #h(1fr) Print at 100%. This is one inch: #inch-mark],
  )
  show heading.where(level: 1): it => block(below: 6pt, text(size: 17pt, weight: "regular", smallcaps(it.body)))
  show heading.where(level: 2): it => block(above: 8pt, below: 4pt, sticky: true, text(size: 11pt, weight: "regular", fill: oxblood, smallcaps(it.body)))
  quick-reference
  body
}
