<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,3,?" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>3</dim><dim>-1</dim></port></output></layer>
<layer id="1" name="y/ConvolutionBackpropData/Convolution/Const" type="Const" version="opset1"><data element_type="i64" shape="3" offset="0" size="24"/><output><port id="0" precision="I64"><dim>3</dim></port></output></layer>
<layer id="2" name="y/ConvolutionBackpropData/Convolution/Pad" type="Pad" version="opset1"><data pad_mode="constant"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_wide_borders_explicitly"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>3</dim></port><port id="2" precision="I64"><dim>3</dim></port></input><output><port id="3" precision="FP32"><dim>-1</dim><dim>3</dim><dim>-1</dim></port></output></layer>
<layer id="3" name="y/ConvolutionBackpropData/Convolution/Maximum" type="Maximum" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_wide_borders_explicitly"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>3</dim><dim>-1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>3</dim><dim>-1</dim></port></output></layer>
<layer id="4" name="w" type="Const" version="opset1"><data element_type="f32" shape="16,3,2" offset="24" size="384"/><output><port id="0" precision="FP32"><dim>16</dim><dim>3</dim><dim>2</dim></port></output></layer>
<layer id="5" name="y/ConvolutionBackpropData/Convolution" type="Convolution" version="opset1"><data strides="1" dilations="1" pads_begin="0" pads_end="0" auto_pad="explicit"/><rt_info><attribute name="mo_workarounds" version="0" value="pad_wide_borders_explicitly"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>3</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>16</dim><dim>3</dim><dim>2</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>16</dim><dim>-1</dim></port></output></layer>
<layer id="6" name="y/Const_7" type="Const" version="opset1"><data element_type="f32" shape="1,16,1" offset="408" size="64"/><output><port id="0" precision="FP32"><dim>1</dim><dim>16</dim><dim>1</dim></port></output></layer>
<layer id="7" name="y/Add_1" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim><dim>-1</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>16</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>16</dim><dim>-1</dim></port></output></layer>
<layer id="8" name="y/DepthToSpace" type="DepthToSpace" version="opset1"><data block_size="4" mode="blocks_first"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>16</dim><dim>-1</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim></port></output></layer>
<layer id="9" name="y/ConvolutionBackpropData/Const_2" type="Const" version="opset1"><data element_type="i64" shape="1" offset="472" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="10" name="y/ConvolutionBackpropData/Const_4" type="Const" version="opset1"><data element_type="i64" shape="1" offset="480" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="11" name="y/ConvolutionBackpropData/Const_5" type="Const" version="opset1"><data element_type="i64" shape="1" offset="488" size="8"/><output><port id="0" precision="I64"><dim>1</dim></port></output></layer>
<layer id="12" name="y" type="Slice" version="opset8"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim></port><port id="1" precision="I64"><dim>1</dim></port><port id="2" precision="I64"><dim>1</dim></port><port id="3" precision="I64"><dim>1</dim></port><port id="4" precision="I64"><dim>1</dim></port></input><output><port id="5" precision="FP32" names="y"><dim>-1</dim><dim>4</dim><dim>-1</dim></port></output></layer>
<layer id="13" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="2"/>
<edge from-layer="2" from-port="3" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="3" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="7" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="1"/>
<edge from-layer="7" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="8" from-port="1" to-layer="12" to-port="0"/>
<edge from-layer="9" from-port="0" to-layer="12" to-port="1"/>
<edge from-layer="10" from-port="0" to-layer="12" to-port="2"/>
<edge from-layer="11" from-port="0" to-layer="12" to-port="3"/>
<edge from-layer="9" from-port="0" to-layer="12" to-port="4"/>
<edge from-layer="12" from-port="5" to-layer="13" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
