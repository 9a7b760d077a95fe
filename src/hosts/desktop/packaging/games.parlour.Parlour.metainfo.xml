<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Five small games that know perfect play</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Parlour is for a spare five minutes, for training an eye for colour, or for a first-year
      computing class. It proves each puzzle's par, gives hints that explain, and reviews a game
      move by move. It has a daily set, and works offline.
    </p>
    <ul>
      <li>Quick Colour: copy a picture, even your own, by painting whole rows and columns</li>
      <li>Guess the Colour: match a secret colour with three sliders</li>
      <li>Where Is the Ball: find a ball from left and right</li>
      <li>Change Maker: see every way to pay, or find the shortest</li>
      <li>Knapsack: pack the most valuable sack</li>
    </ul>
  </description>
  <launchable type="desktop-id">games.parlour.Parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <mediatype>image/png</mediatype>
    <mediatype>image/jpeg</mediatype>
    <mediatype>image/bmp</mediatype>
    <mediatype>image/gif</mediatype>
    <mediatype>image/webp</mediatype>
    <mediatype>text/plain</mediatype>
    <mediatype>text/csv</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <requires>
    <display_length compare="ge">600</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
