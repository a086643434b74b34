import { memoryTree } from '@tewip/test-kit';
import { describe, expect, test } from 'vitest';
import { pickIn } from './pick.ts';
import { reachIn } from './reach.ts';

function picked(files: Record<string, string>, changed: string) {
  const scope = { tree: memoryTree(files), changed: [changed], config: { test: [], ignore: [] } };
  return pickIn(scope, reachIn(scope)).data;
}

/** The names of the tests that run, or `all`. */
function names(files: Record<string, string>, changed: string) {
  const { narrowed, run } = picked(files, changed);
  return narrowed
    ? run
        .map((file) => /tax|cart|greet|route/i.exec(file.split('/').at(-1) ?? '')?.[0].toLowerCase())
        .sort()
        .join(' ')
    : 'all';
}

describe('Python', () => {
  const shop = {
    'pytest.ini': '',
    'src/shop/__init__.py': '',
    'src/shop/tax.py': 'RATE = 2',
    'src/shop/greet.py': '# import shop.tax\nimport json\nNOTE = "do not open(it)"',
    'src/shop/json.py': 'from . import tax',
    'tests/test_tax.py': 'from shop.tax import RATE',
    'tests/test_greet.py': 'import shop.greet',
  };
  test.each([
    'from shop import (\r\n  greet,  # (first)\r\n  tax as t,\r\n)',
    'import os, shop.tax as t',
    'from shop import \\\n  tax',
    'from shop import *',
    'try: from shop.json import x\nexcept ImportError: pass',
    'mock.patch("shop.tax.RATE")',
    'importlib.import_module("shop.tax")',
    'importlib.import_module(".tax", "shop")',
    'pytest.importorskip(name)',
    'import subprocess',
    'mock.patch(f"shop.{name}.RATE")',
    'with source.open() as file: pass',
    'Path("src").rglob("*.py")',
    '"""\n>>> from shop import tax\n"""',
  ])('runs a test with %j', (code) => {
    expect(names({ ...shop, 'tests/test_route.py': code }, 'src/shop/tax.py')).toBe('route tax');
  });

  test('a package, a conftest and a plug-in load what they import', () => {
    const uses = 'from shop import tax';
    expect(names({ ...shop, 'src/shop/__init__.py': 'from .tax import RATE' }, 'src/shop/tax.py')).toBe('greet tax');
    expect(names({ ...shop, 'tests/api/conftest.py': uses, 'tests/api/test_route.py': '' }, 'src/shop/tax.py')).toBe(
      'route tax',
    );
    for (const naming of [
      { 'conftest.py': 'pytest_plugins = ["extra"]' },
      { 'pytest.ini': '[pytest]\naddopts = -p extra' },
      { 'pyproject.toml': '[project.entry-points.pytest11]\nshop = "extra"' },
    ])
      expect(names({ ...shop, 'extra.py': uses, ...naming }, 'src/shop/tax.py')).toBe('greet tax');
  });

  test("a plug-in or a hook that one folder's tests load works for all", () => {
    const files = { ...shop, 'extra.py': 'from shop import tax', 'tests/test_route.py': 'pytest_plugins = "extra"' };
    expect(names(files, 'src/shop/tax.py')).toBe('greet route tax');
    const hook = 'from shop import tax\ndef pytest_configure(config): ...';
    expect(names({ ...shop, 'tests/api/conftest.py': hook, 'tests/api/test_route.py': '' }, 'src/shop/tax.py')).toBe(
      'greet route tax',
    );
  });

  test('doctests and Django are not narrowed', () => {
    for (const setting of ['addopts = -q --doctest-modules', 'DJANGO_SETTINGS_MODULE = shop.settings'])
      expect(names({ ...shop, 'pytest.ini': `[pytest]\n${setting}` }, 'src/shop/tax.py')).toBe('all');
  });
});

describe('Go', () => {
  const shop = {
    'go.mod': 'module example.com/shop',
    'tax/rate.go': 'package tax\n//go:embed rates/*\nvar Rates embed.FS',
    'tax/rates/high.txt': '20',
    'tax/tax_test.go': 'package tax\nimport "example.com/shop/greet"',
    'cart/cart.go': 'package cart\nimport (\n  "fmt" // (first)\n  t "example.com/shop/tax"\n)',
    'cart/cart_test.go': 'package cart_test',
    'greet/greet.go': 'package greet\nimport "os"\nvar Name = os.Getenv("NAME") // os.Open',
    'greet/greet_test.go': 'package greet',
  };
  test("follows packages and embedded files, but not another package's tests", () => {
    expect(picked(shop, 'tax/rates/high.txt').commands).toEqual(['go test ./cart ./tax']);
    expect(names(shop, 'greet/greet.go')).toBe('greet tax');
  });
  test('the tests of a package run together', () => {
    expect(names({ ...shop, 'greet/route_test.go': 'package greet\nimport "os/exec"' }, 'cart/cart.go')).toBe(
      'cart greet route',
    );
  });
});

describe('Java and Kotlin', () => {
  const pom = (name: string, more = '') => `<project><artifactId>${name}</artifactId>${more}</project>`;
  const shop = {
    'pom.xml': pom('all', '<modules><module>core</module><module>app</module></modules>'),
    'core/pom.xml': pom('core'),
    'core/src/main/java/shop/Tax.java': 'package shop;\npublic class Tax {}',
    'core/src/main/java/shop/Cart.java': 'package shop;\npublic class Cart { Tax tax; }',
    'core/src/main/kotlin/shop/Round.kt': 'package shop\nfun <T> List<T>.rounded(): Int = Tax().hashCode()',
    'core/src/test/java/shop/TaxTest.java': 'package shop;\nclass TaxTest { Tax tax; }',
    'core/src/test/java/shop/GreetTest.java': 'package shop;\nclass GreetTest { /* Tax */ }',
    'app/pom.xml': pom('app', '<dependencies><dependency><artifactId>core</artifactId></dependency></dependencies>'),
    'app/src/main/java/app/Page.java': 'package app;\nclass Page {}',
  };
  const route = (code: string) => ({ ...shop, 'app/src/test/java/app/RouteTest.java': `package app;\n${code}` });
  test.each([
    'import shop.*;\nclass RouteTest { Cart cart; }',
    'import shop.rounded\nclass RouteTest',
    'import org.springframework.boot.test.context.SpringBootTest;',
    'class RouteTest { Object found = Class.forName(name); }',
  ])('runs a test with %j', (code) => {
    expect(names(route(code), 'core/src/main/java/shop/Tax.java')).toBe('route tax');
  });
  test('reflection reaches no module that the test is not built with', () => {
    const files = {
      ...route('class RouteTest { Page page; }'),
      'core/src/test/java/shop/GreetTest.java': 'ServiceLoader.load(A.class)',
    };
    expect(picked(files, 'app/src/main/java/app/Page.java').commands).toEqual([
      'mvn test -Dtest=RouteTest -Dsurefire.failIfNoSpecifiedTests=false',
    ]);
  });
  test('a class that a resource names may be loaded by any test', () => {
    const files = { ...shop, 'core/src/main/resources/META-INF/services/java.sql.Driver': 'shop.Cart' };
    expect(names(files, 'core/src/main/java/shop/Tax.java')).toBe('greet tax');
  });
  test("Gradle's projects need those that their scripts name", () => {
    const files = {
      'settings.gradle': "include 'core', 'app'",
      'core/build.gradle': '',
      'core/src/main/java/Tax.java': 'class Tax {}',
      'core/src/test/java/TaxTest.java': '@Test ServiceLoader',
      'app/build.gradle': "dependencies { implementation project(':core') }",
      'app/src/main/java/Page.java': 'class Page {}',
      'app/src/test/java/RouteTest.java': '@Test ServiceLoader',
    };
    expect([names(files, 'core/src/main/java/Tax.java'), names(files, 'app/src/main/java/Page.java')]).toEqual([
      'route tax',
      'route',
    ]);
    expect(picked(files, 'app/src/main/java/Page.java').commands).toEqual(["gradle :app:test --tests '*RouteTest*'"]);
  });
});

test.each(['1.Taxed();', '[Audited] void A() {}', 'IServiceProvider services;', 'Process.Start("a");'])(
  'C# runs a test with %j',
  (code) => {
    const files = {
      'Shop.sln': '"Shop\\Shop.csproj" "Tests\\Tests.csproj"',
      'Shop/Shop.csproj': '',
      'Shop/Rates.cs':
        'public static class Rates { public static int Taxed(this int net) => net; }\nclass AuditedAttribute {}',
      'Tests/Tests.csproj': '<ProjectReference Include="..\\Shop\\Shop.csproj" />',
      'Tests/TaxTests.cs': '[Fact] Rates.Taxed(1);',
      'Tests/GreetTests.cs': '[Fact] // Rates',
      'Tests/RouteTests.cs': `[Fact]\n${code}`,
    };
    expect(names(files, 'Shop/Rates.cs')).toBe('route tax');
  },
);

test.each(["require_relative '../lib/shop/cart'", 'Shop::Cart.new', 'name.constantize', 'require name'])(
  'Ruby runs a test with %j',
  (code) => {
    const files = {
      '.rspec': '--require spec_helper',
      Gemfile: "gem 'rspec'",
      'spec/spec_helper.rb': '',
      'lib/shop/tax.rb': 'module Shop\n  class Tax\n  end\nend',
      'lib/shop/cart.rb': "require 'shop/tax'\nmodule Shop\n  class Cart\n  end\nend",
      'spec/tax_spec.rb': "require 'shop/tax'",
      'spec/greet_spec.rb': 'Shop::Greet # Tax',
      'spec/route_spec.rb': code,
    };
    expect(names(files, 'lib/shop/tax.rb')).toBe('route tax');
    expect(names({ ...files, 'spec/spec_helper.rb': "require 'shop/cart'" }, 'lib/shop/tax.rb')).toBe(
      'greet route tax',
    );
  },
);

test.each(['use Shop\\Cart as Basket;', "require __DIR__ . '/../src/Cart.php';", 'new $name();', 'include $path;'])(
  'PHP runs a test with %j',
  (code) => {
    const files = {
      'composer.json': '{"require-dev":{"phpunit/phpunit":"11"}}',
      'src/Tax.php': '<?php\nfinal class Tax {}',
      'src/Cart.php': '<?php\nclass Cart extends Tax {}',
      'tests/TaxTest.php': '<?php new Tax;',
      'tests/GreetTest.php': '<?php // Tax',
      'tests/RouteTest.php': `<?php\n${code}`,
    };
    expect(names(files, 'src/Tax.php')).toBe('route tax');
  },
);

test('Rust goes by crates', () => {
  const crate = (name: string, more = '') => `[package]\nname = "${name}"\n${more}`;
  const files = {
    'Cargo.toml': '[workspace]\nmembers = ["*"]\n[workspace.dependencies]\nrates = { path = "tax", package = "tax" }',
    'tax/Cargo.toml': crate('tax'),
    'tax/src/lib.rs': 'mod tax; const A: &str = include_str!("../rates.csv");',
    'tax/src/tax.rs': '#[test] fn a() {}',
    'tax/rates.csv': '',
    'cart/Cargo.toml': crate('cart', '[dev-dependencies]\nrates.workspace = true'),
    'cart/src/lib.rs': '',
    'cart/tests/cart.rs': '#[test] fn a() {}',
    'greet/Cargo.toml': crate('greet'),
    'greet/src/lib.rs': '',
    'greet/tests/greet.rs': '#[test] fn a() {}',
  };
  expect(picked(files, 'tax/rates.csv')).toMatchObject({
    skipped: ['greet/tests/greet.rs'],
    commands: ['cargo test -p cart -p tax'],
  });
});
