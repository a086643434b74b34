import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulesIn } from '../../test/judge.ts';

const each = (file, cases, wrap = (text) => text) =>
  describe(file, () =>
    test.each(cases)('%s gives "%s"', (text, rules) => {
      expect(rulesIn(file, wrap(text))).toBe(rules);
      expect(rulesIn(file, wrap(text).replaceAll('\n', '\r\n'))).toBe(rules);
    }),
  );

each(
  'Pier.tsx',
  [
    ['<img src={url} />', 'image-alt'],
    ['<img src={url} alt={undefined} />', 'image-alt'],
    ['<img src={url} alt={caption} />', ''],
    ['<img role="pic" {...rest} />', ''],
    ['<img src={url} style={{ display: "none" }} />', ''],
    ['<img src={url} hidden={false} />', 'image-alt'],
    ['<Img src={url} />', ''],
    ['<button>{open ? <i className="up" /> : null}{/* soon */}</button>', 'button-name'],
    ['<button>{open && "Shut"}</button>', ''],
    ['<button>{children}</button>', ''],
    ['<button><CogIcon /></button>', 'button-name?'],
    ['<button><CogIcon title="Settings" /></button>', ''],
    ['<a href="/" dangerouslySetInnerHTML={html} />', ''],
    ['<Tooltip title="Moor"><button><i /></button></Tooltip>', 'button-name?'],
    ['<Trans parts={{ link: <a href="/terms" /> }} />', 'link-name?'],
    ['<form><Field label="Depth"><div><input /></div></Field></form>', 'label?'],
    ['<form><label htmlFor={id}>Depth</label><input id={id} /></form>', ''],
    ['<ul>{ports.map((port) => <div>{port}</div>)}</ul>', 'list'],
    ['<ul>{ports.map((port) => <Fragment key={port}><li>{port}</li></Fragment>)}</ul>', ''],
    ['<p aria-hidden><a href="/" tabIndex={-1}>Go</a><a href="/">Go</a></p>', 'aria-hidden-focus'],
    ['<span onClick={() => moor(id)}>Moor</span>', 'click-without-keyboard'],
    ['<span onClick={moor}>{label}</span>', 'click-without-keyboard?'],
    ['<html lang="en"><head /><body>{children}</body></html>', ''],
  ],
  (jsx) => `export const Pier = <T,>(all: Array<T>) => all.length < 1 ? '<img>' : ${jsx};`,
);

each('pier.js', [
  ['export default () => <img src="a.png" />;', 'image-alt'],
  ['el.innerHTML = "<img src=a.png>";', ''],
]);

each(
  'Pier.vue',
  [
    ['<img :src="url">', ''],
    ['<img v-if="a" :src="a"><img v-else :src="b">', ''],
    ['<Transition><img :src="url"></Transition>', ''],
    ['<p><img :src="url"></p>', 'image-alt'],
    ['<p><img :src="url" v-bind="$attrs"><img :src="url" v-bind:alt="caption"></p>', ''],
    ['<p><button>{{ a < b ? "<" : ">" }}</button><button v-t="\'save\'" /></p>', ''],
    ['<p><button @click="a > b" :class="{ on }" /></p>', 'button-name'],
    ['<p><i18n-t keypath="a"></i18n-t><style-picker></style-picker><img :src="url"></p>', 'image-alt'],
    ['<p><a href="/"><i18n path="home"></i18n></a></p>', ''],
    ['<p><Button /><button><slot /></button></p>', ''],
    [
      '<p><button :aria-expanded="\'yes\'">Go</button><button :aria-expanded="yes">Go</button></p>',
      'aria-valid-attr-value',
    ],
    ['<div><ul><template v-for="port in ports"><p>{{ port }}</p></template></ul></div>', 'list'],
    [
      '<div><p @click.stop>Calm</p><p @click.self="shut">Calm</p><p @click="sail">Sail</p></div>',
      'click-without-keyboard',
    ],
  ],
  (html) =>
    `<script setup lang="ts">\nconst a = '<img> {{';\n</script>\n<template>${html}</template>\n<style>a{}</style>`,
);

each('Root.vue', [
  ['<script>export default { inheritAttrs: false }</script><template><img src="a.png"></template>', 'image-alt'],
  ['<docs>\n<style></style><template><p><img></p></template>\n</docs>\n<template><p /></template>', ''],
  ['<template lang="pug">img(src="a.png")</template>', 'its template is in pug'],
]);

each('Pier.svelte', [
  ['<script>const a = { b: "{" };</script><img src={a > 1 ? "}" : `{`} /><style>a { top: 0 }</style>', 'image-alt'],
  ['<img {src} {alt}><img {src} {...rest}><img {src} alt="of {name}">', ''],
  ["{#each ports as { name }}<a href={name}>{#if name}<i />{:else}<b />{/if}</a>{/each}it's", 'link-name'],
  ['<button use:tooltip></button><button>{@html label}</button>', ''],
  ['<main>{#snippet row()}<li>Ebb</li>{/snippet}</main><!-- { -->', ''],
  ['<p>{open</p>', 'the {o on line 1 is never closed'],
]);

each('Pier.astro', [
  ['---\nconst a = `<img>`;\n---\n<img src={a}>', 'image-alt'],
  ["<ul>{ports.map((port) => <li>It's <a href={port}></a></li>)}</ul>", 'link-name'],
  ['{a < b && <><img src="a.png"></>}', 'image-alt'],
  ['<a href="/" set:text="{" /><a href="/">{label}</a>', ''],
]);

each('pier.html.erb', [
  ['<img src="<%= path(a: "b>") %>"><%# <a href="/"></a> %>', 'image-alt'],
  ['<img src="a.png" <%= attributes %>><img src="a.png" <% if a %>alt="Pier"<% end %>>', ''],
  ['<button><% if a %><i></i><% end %></button>', 'button-name'],
  ['<form><%= f.label :calm do %><input type="checkbox"> Calm<% end %></form>', 'label?'],
  ['<form><%= label_tag :depth %><input id="depth"></form>', ''],
  ['<% if a %><button class="a"><% else %><button class="b"><% end %>Go</button>', ''],
  ['<% if a %><button><% else %><a href="/"><% end %>Go<% if a %></a><% else %></button><% end %>', ''],
  ['<ul><% content_for :side do %><p>Fog</p><% end %></ul>', ''],
  ['<ul><% ports.each do |port| %><p>Fog</p><% end %></ul>', 'list'],
  ['<p>\n<%= oops', 'the <% on line 2 is never closed'],
]);

each('pier.php', [
  ['<img src="<?= $a->b["?>"] ?>">', 'image-alt'],
  ['<?php /* ?> <img> */ $a = <<<HTML\n<img> ?>\nHTML; // it\'s ?><a href="/"></a>', 'link-name'],
  ['<a href="/"><?php if (may("x")): ?><i></i><?php endif; ?></a>', 'link-name'],
  ['<a href="/"><?php the_title(); ?></a>', ''],
  ['<html lang="en"><head><meta charset="utf-8">', ''],
]);

each('pier.blade.php', [
  ['<button @class(["a" => $b > 1]) @click="go()"></button>', 'button-name'],
  ['<button @disabled($busy)>@lang("go")</button><a href="/">@{{ name }}</a><a href="/">{!! $a !!}</a>', ''],
  ['{{-- <img> --}} @php $a = "<img>"; @endphp <a href="mailto:a@b.c">@if ($a) <i></i> @endif</a>', 'link-name'],
  ['<form>@component("field")<input>@endcomponent</form>', 'label?'],
]);

each('pier.html.twig', [
  ['<img src="{{ path({a: {b: "}}"}}) }}">{# <a href="/"></a> #}', 'image-alt'],
  ['<form><input {% if on %}checked{% endif %} data-{{ key }}="1"></form>', 'label'],
  ['<a href="/">{% trans %}Home{% endtrans %}</a><a href="/">{% include "logo.svg" %}</a>', ''],
  ['<ul><{{ tag }}><a href="/">Home</a></{{ tag }}></ul>', ''],
  ['<a href="/" {% if a %}>{% else %}title="Home">{% endif %}</a>', ''],
]);

each('pier.njk', [['{% raw %}<a href="/">{{ a {% endraw %}{% set a = 1 %}<img src="a">', 'image-alt']]);
each('pier.liquid', [
  ["{% # it's late %}{%- comment -%}<img>{%- endcomment -%}{% schema %}<img>{% endschema %}", ''],
  ['<a href="/">{%- assign a = 1 -%}</a><a href="/">{% render "logo" %}</a>', 'link-name'],
]);
each('pier.hbs', [
  ['{{!-- }} <img> --}}<a href="/">{{#if a}}<i></i>{{else}}<b></b>{{/if}}</a>', 'link-name'],
  ['<a href="/">{{{logo}}}</a><img src="a" ...attributes><Input />', ''],
]);
each('pier.ejs', [['<a href="/"><% if (a) { %><i></i><% } %></a><a href="/"><%- logo %></a>', 'link-name']]);

each('Pier.cshtml', [
  ['@model List<Port>\n@* <img> *@<img src="@Url.Content("~/a.png")">', 'image-alt'],
  ['@{ var all = new List<a>(); if (1 <b) { <p>It\'s <a href="/"></a></p> } }', 'link-name'],
  ['@if (a) { <button>@Model.Name</button> } else { <button></button> }', 'button-name'],
  ['<a href="mailto:a@b.c">@(a < b)</a><a href="/">@if (a) { @:Home\n }</a>', ''],
  ['<a asp-page="/Index"></a>@Box(@<text>It\'s (so</text>)', 'link-name'],
]);
each('Pier.razor', [['<button @onclick="Go"></button><button @attributes="rest"></button><Button />', 'button-name']]);

each('pier.html', [
  ['<img [src]="url" [alt]="caption"><a routerLink="/" translate></a><button [attr.aria-label]="a"></button>', ''],
  ['<img *ngIf="a" [src]="url" [class.big]="big"><p (click)="sail()">Sail</p>', 'image-alt click-without-keyboard'],
  ['<img th:src="@{/a}" th:alt="#{a}"><a href="/" th:text="${a}"></a><a href="/" x-text="a"></a>', ''],
  ['<a href="/">{{ if .A }}<i></i>{{ end }}</a><a href="/">{{ .Name }}</a>', 'link-name'],
  ['<style>@media print{#a{top:0}}</style><p>{{ and {% stay text</p><img src="a">', 'image-alt'],
]);

test('a template of another format is no markup', () => {
  expect(['feed.rss.erb', 'mail.text.erb', 'app.js.twig'].map((file) => rulesIn(file, '<img>'))).toEqual(
    Array(3).fill('no markup'),
  );
});

test.each([
  ['a.html', '<div>'.repeat(100_000), 'it is nested over 500 deep'],
  ['a.twig', `${'{% if a %}'.repeat(10_000)}<p>`, 'it is nested over 500 deep'],
  ['a.astro', '{a && <p>'.repeat(10_000), 'it is nested too deeply'],
  ['a.jsx', `${'<p>'.repeat(20_000)}${'</p>'.repeat(20_000)}`, 'it is nested too deeply'],
])('%s is refused when it is nested without end', (file, text, why) => expect(rulesIn(file, text)).toBe(why));

test.each([
  ['a.twig', '{% url "berth" %}'],
  ['a.blade.php', '@lang("berth")'],
])('%s is read in linear time', { timeout: 10_000 }, (file, code) => {
  expect(rulesIn(file, `${`${code} the eleventh berth, at eleven @ ten\n`.repeat(30_000)}<img>`)).toBe('image-alt');
});

test('any jumble is judged or refused, and an image with alt is never accused', () => {
  const pieces =
    '<p> </p> <ul> <li> <a </a> > /> " \' {{ }} {% %} if endif {# #} <% %> <? ?> { } ( ) @ @if @{ <!-- --> --- \n'.split(
      ' ',
    );
  const files = 'html vue svelte astro erb php blade.php twig liquid hbs ejs cshtml'.split(' ');
  const jumble = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((all) => all.join(' '));
  fc.assert(
    fc.property(fc.constantFrom(...files), jumble, jumble, (ending, before, after) => {
      expect(rulesIn(`a.${ending}`, `${before}<img alt="Pier" src="a.png">${after}`)).not.toMatch(/image-alt(?!\?)/);
    }),
    { seed: 9, numRuns: 3000 },
  );
});
