#include "storage/migrations.h"

#include <gtest/gtest.h>

namespace ramka {
namespace {

TEST(Migration, WhatFormat1PassedOverIsLookedAtAgain) {
  proto::File zip;
  zip.set_modified(1);
  proto::File xces = zip;
  xces.mutable_layout()->set_format1_format(1);
  upgrade(zip, 1);
  upgrade(xces, 1);
  EXPECT_EQ(zip.modified(), 0);
  EXPECT_EQ(xces.modified(), 1);
  EXPECT_EQ(xces.layout().format(), "xces");
}

}  // namespace
}  // namespace ramka
