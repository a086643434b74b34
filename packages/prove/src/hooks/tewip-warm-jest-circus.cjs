module.exports = require('./tewip-warm-jest.cjs').testRunner;
